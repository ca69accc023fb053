// Uses the components of the departure board and of a ticker, and writes frames for
// component_test.c to draw. Its arguments are pairs of a text's name and a new string.
using System;
using System.Text;
using Sumi;
using UnityEngine;
using static Play;

static class Station
{
    static Texture2D Texts(DeparturesSurface board)
    {
        return (Texture2D)TextureOf(Shown(board), "_SumiTexts");
    }

    static void ChangeTexts(string[] pairs)
    {
        var board = Spawn<DeparturesSurface>("departures");
        Save("first", Shown(board));

        Texture2D first = Texts(board);
        int uploads = Texture2D.uploads;
        for (int i = 0; i < pairs.Length; i += 2)
            board.SetText(pairs[i], pairs[i + 1]);
        Frame();
        Check(Texture2D.uploads == uploads + 1, "not one upload for all the texts");
        Check(Texts(board).applied.Length > first.applied.Length && first.destroyed, "the texture did not grow");
        Save("changed", Shown(board));

        long allocated = GC.GetAllocatedBytesForCurrentThread();
        Frame();
        board.SetText(pairs[0], pairs[1]);
        Frame();
        Check(GC.GetAllocatedBytesForCurrentThread() == allocated, "a frame with no change allocated");
        Check(Texture2D.uploads == uploads + 1, "a frame with no change uploaded");

        board.enabled = false;
        board.enabled = true;
        Check(!Texts(board).destroyed && Debug.warnings == "", "no texts once enabled again, or a warning");
    }

    // As when an inactive object is filled in, and then shown.
    static void SetBeforeEnabling(string[] pairs)
    {
        GameObject holder = Mesh(Assets.Load<Material>("departures.mat"));
        holder.SetActive(false);
        var board = holder.AddComponent<DeparturesSurface>();
        for (int i = 0; i < pairs.Length; i += 2)
        {
            if (i % 4 == 0)
                board.SetText(pairs[i], new StringBuilder(pairs[i + 1]));
            else
                board.SetText(pairs[i], pairs[i + 1]);
        }
        holder.SetActive(true);
        board.Tell("OnValidate");
        board.Apply();
        Save("early", Shown(board));
    }

    static void RunForAWeek()
    {
        Time.timeAsDouble = 604800.01;
        var ticker = Spawn<TickerSurface>("ticker");
        Save("week", Shown(ticker));
    }

    static void Main(string[] arguments)
    {
        ChangeTexts(arguments);
        SetBeforeEnabling(arguments);
        RunForAWeek();
    }
}
