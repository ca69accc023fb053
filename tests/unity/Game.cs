// Uses the component of board.lua as a game would. It checks what it can by itself, and writes what
// each frame gave the material into a file, for component_test.c to draw.
using System;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;
using Sumi;
using Sumi.BoardSurfaceRuntime;
using UnityEngine;
using static Play;

static class Game
{
    static readonly Material Shared = Assets.Load<Material>("board.mat");

    static BoardSurface Spawn()
    {
        return Play.Spawn<BoardSurface>("board");
    }

    static void ShowStrings(string[] strings)
    {
        BoardSurface board = Spawn(), other = Spawn();
        board.色 = new Color(1, 16 / 255f, 0, 1);
        board.Float = 0.05f;
        board.Time = 3;
        Time.timeAsDouble = 604800.01;
        for (int i = 0; i < strings.Length; i++)
        {
            board.SetText("name", strings[i]);
            other.Name = "other";
            Frame();
            Save("frame" + i, Shown(board));
        }
        board.Name = "𠮷田 1";
        Check(board.TextCount("name") == 4 && BoardSurface.Escape("<a>") == "<<a>", "the count, or escaping");
        Check(Debug.warnings == "" && Shared.given.values.Count == 0, "a warning, or the shared material changed");
        board.Name = new string('8', 17);
        board.Apply();
        board.Name = "é";
        board.Apply();
        Check(Debug.warnings.Contains("max_length of 16") && Debug.warnings.Contains("U+00E9"), "no warnings");
        board.enabled = false;
        Check(Shown(board) == Shared, "the material was not given back");

        board.Paint.Paint(new Vector2(0.95f, 0.3f), 0.3f, new Color(1, 0.5f, 0, 0.8f), angle: 0.5f,
            softness: 0.4f, breadth: 0.6f, wrap: true);
        Save("stamp", Graphics.material);
    }

    // The mesh is stretched along x, leans, is turned by a right angle about z, and is moved.
    static void PlaceInAModel()
    {
        BoardSurface board = Spawn();
        board.Shape = 1;
        board.transform.localToWorldMatrix = new Matrix4x4(0, -1, 0, 5.25f, 2, 0, 0, 0.5f, 0, 1, 1, 0);
        board.ModelRoot = new GameObject().transform;
        board.ModelRoot.worldToLocalMatrix = new Matrix4x4(1, 0, 0, -5, 0, 1, 0, 0, 0, 0, 1, 0);
        board.Apply();
        board.transform.localToWorldMatrix = Matrix4x4.identity;
        board.Name = "";
        board.Float = 0;
        GameObject clone = UnityEngine.Object.Instantiate(board.gameObject);
        Serializer.Reload();
        Save("placed", Shown(clone.transform));
    }

    static void FramesAllocateNothing()
    {
        BoardSurface board = Spawn();
        var text = new StringBuilder("𠮷田 0");
        CheckAllocatesNothing("a frame", 10, 1000, i => // the texture has grown once every digit has been shown
        {
            text[4] = (char)('0' + i % 10);
            board.SetText("name", text);
            board.Float = i;
            Frame();
        });
        float now = Numbers(Shown(board), "_SumiClock").y;
        Check((DateTime.Now.TimeOfDay.TotalSeconds - now + 86401) % 86400 < 60, "not the wall clock");
    }

    static double[] Parse(string list)
    {
        return list.Split(',').Select(n => double.Parse(n, System.Globalization.CultureInfo.InvariantCulture)).ToArray();
    }

    static Layout LayoutOf(double[] data)
    {
        var bytes = data.SelectMany(n => BitConverter.GetBytes((int)n));
        return new Layout(new Typeface(Convert.ToBase64String(bytes.ToArray())));
    }

    static void CheckLayout(Layout layout, string text, double[] rows, string warning)
    {
        layout.Run(new StringBuilder(text));
        Check(rows.Length == 4 * layout.RowCount, "the count of rows for " + text);
        Check(rows.Select((n, i) => Math.Abs(n - layout.Table[i])).Max() <= 1e-5, text);
        Check(warning == "" ? layout.Warning == null : layout.Warning.Contains(warning), "the warning for " + text);
    }

    // The data starts with a capacity, which holds any string without tags. Past it the table must grow.
    static void MatchVectors(string json)
    {
        double[] data = null;
        Layout layout = null;
        int count = 0;
        const string Item = @"""data"":\[(?<data>.*?)\]|""text"":""(?<text>(\\.|[^""\\])*)"",""rows"":\[(?<rows>.*?)\],""warning"":""(?<warning>.*?)""";
        foreach (Match item in Regex.Matches(json, Item))
        {
            if (item.Groups["data"].Success)
            {
                layout = LayoutOf(data = Parse(item.Groups["data"].Value));
                Check(layout.Table.Length == 4 * data[0], "the table does not start at its capacity");
                continue;
            }
            string text = Regex.Unescape(item.Groups["text"].Value), warning = item.Groups["warning"].Value;
            double[] rows = Parse(item.Groups["rows"].Value);
            float[] table = layout.Table;
            CheckLayout(layout, text, rows, warning);
            Check(text.Contains("<") || (layout.RowCount <= data[0] && layout.Table == table), "no capacity for " + text);
            CheckLayout(LayoutOf(new double[] { 1 }.Concat(data.Skip(1)).ToArray()), text, rows, warning);
            count++;
        }
        Check(count > 0 && count == Regex.Matches(json, "\"rows\"").Count, "some vectors were not read");
    }

    static void Main(string[] arguments)
    {
        MatchVectors(File.ReadAllText(arguments[0]));
        ShowStrings(arguments.Skip(1).ToArray());
        PlaceInAModel();
        FramesAllocateNothing();
        ClearScene();
    }
}
