// Sets the parameters of tests/host/*.lua and of the cockpit, and writes frames for data_test.c to draw.
using System;
using System.Linq;
using Sumi;
using UnityEngine;
using static Play;

static class Data
{
    static void CheckThrows(Action action, string message)
    {
        try { action(); }
        catch (ArgumentException error) { Check(error.Message.Contains(message), error.Message); return; }
        Check(false, "no exception: " + message);
    }

    static void SetByName()
    {
        var sign = Spawn<ChoicesSurface>("choices");
        int rings = sign.Rings;
        Check(sign.Gate == ChoicesSurface.Gate_Choice.開 && rings == 2, "other defaults");
        CheckAllocatesNothing("setting by name", 1, 3, i =>
        {
            sign.SetParameter("word", "W");
            sign.SetParameter("gate", "Open");
            sign.SetParameter("side", 1);
            sign.SetParameter("rings", 3);
            sign.SetParameter("size", 0.75f);
            sign.SetParameter("at", new Vector2(0.25f, -0.125f));
            sign.SetParameter("ink", new Color(0, 1, 0, 1));
            Frame();
        });
        Check(sign.Gate == ChoicesSurface.Gate_Choice.Open_2 && sign.Word == "W", "not set");
        CheckThrows(() => sign.SetParameter("gate", "shut"), "'gate' has no label 'shut'");
        CheckThrows(() => sign.SetParameter("ink", 1), "no number parameter 'ink'");
        Save("chosen", Shown(sign));
    }

    // These three are as in tests/support/sample_data.c.
    static float[] Series(int length, double gain)
    {
        return Enumerable.Range(0, length).Select(i => (float)(gain * (0.5 + 0.5 * Math.Sin(i * 20.0 / length)))).ToArray();
    }

    static Vector2[] Points(int length, double gain)
    {
        Func<int, double, float> along = (i, part) => (float)(gain * (i + 1.0) / length * part);
        return Enumerable.Range(0, length).Select(i => new Vector2(along(i, Math.Cos(i * 0.7)), along(i, Math.Sin(i * 0.7)))).ToArray();
    }

    static Color[] Colors(int length)
    {
        float[] all = Series(4 * length, 1);
        return Enumerable.Range(0, length).Select(i => new Color(all[4 * i], all[4 * i + 1], all[4 * i + 2], all[4 * i + 3])).ToArray();
    }

    static void SetArrays()
    {
        var chart = Spawn<ArraysSurface>("arrays");
        Save("exported", Shown(chart));
        chart.Points = Points(70, 0.9).ToList();
        chart.SetParameter("tints", Colors(3));
        chart.SetParameter("levels", Series(1100, 1));
        chart.Word = "longer";
        chart.Apply();
        Check(Debug.warnings == "", "a warning");
        Save("full", Shown(chart));

        chart.Points = null;
        chart.Levels = new[] { 1, float.NaN, float.PositiveInfinity };
        chart.Tints = Colors(4);
        chart.Apply();
        Check(Debug.warnings.Contains("'levels' has a number that is not finite") &&
              Debug.warnings.Contains("'tints' is cut to its max_length of 3"), "no warnings");
        CheckThrows(() => chart.SetParameter("points", Series(2, 1)), "no array of numbers as parameter 'points'");
        Save("faulty", Shown(chart));
    }

    static void FlyTheCockpit()
    {
        var panel = Spawn<CockpitSurface>("cockpit");
        Vector2[] blips = Points(41, 0.9).Concat(Points(23, 1)).ToArray();
        float[] spectrum = Series(128, 1), altitude = Series(256, 9000);
        CheckAllocatesNothing("a frame", 1, 201, i =>
        {
            panel.SetParameter("blips", blips, i < 200 ? i % 65 : 41);
            panel.SetParameter("spectrum", spectrum, i < 200 ? i : -1);
            panel.Altitude = altitude;
            Frame();
        });
        Save("flown", Shown(panel));
    }

    static void Main()
    {
        SetByName();
        SetArrays();
        FlyTheCockpit();
    }
}
