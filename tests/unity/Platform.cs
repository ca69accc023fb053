// Changes the strings of the platform's board, and writes frames for data_test.c to draw. Its
// arguments are two times, and then pairs of a text's name and a new string.
using System.Globalization;
using Sumi;
using UnityEngine;
using static Play;

static class Platform
{
    static void Main(string[] arguments)
    {
        var board = Spawn<PlatformSurface>("platform");
        for (int i = 2; i < arguments.Length; i += 2)
            board.SetText(arguments[i], arguments[i + 1]);
        for (int view = 0; view < 2; view++)
        {
            Time.timeAsDouble = double.Parse(arguments[view], CultureInfo.InvariantCulture);
            Frame();
            Save("view-" + view, Shown(board));
        }
    }
}
