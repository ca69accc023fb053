// Sets a text parameter to a new string of 200 characters in each frame, as a game would.
using System;
using System.Diagnostics;
using System.Linq;
using Sumi;
using UnityEngine;

static class Bench
{
    const int Characters = 200, Strings = 20, Rounds = 200;

    static readonly string[] Latin = "The quick brown fox jumps over a lazy dog. ".Select(c => c.ToString()).ToArray();
    static readonly string[] Kanji = "勇者よ、炎の剣は「金貨」300枚だ。".Select(c => c.ToString()).ToArray();
    static readonly string[] Tagged =
        "<ruby=ゆう>勇</ruby> <ruby=しゃ>者</ruby> よ 、 <hot>炎</hot> の 剣 は 「 金 貨 」 <coin/> 3 0 0 枚 だ 。".Split(' ');

    static void Measure(string label, string parameter, string[] characters)
    {
        BoxSurface box = Play.Spawn<BoxSurface>("box");
        string[] strings = Enumerable.Range(0, Strings).Select(first =>
            string.Concat(Enumerable.Range(first, Characters).Select(i => characters[i % characters.Length]))).ToArray();
        var watch = new Stopwatch();
        double laidOut = double.MaxValue, sent = double.MaxValue;
        long allocated = 0;
        for (int round = 0; round < Rounds; round++)
        {
            bool sends = round % 2 == 0;
            long before = GC.GetAllocatedBytesForCurrentThread();
            watch.Restart();
            foreach (string text in strings)
            {
                box.SetText(parameter, text);
                if (box.TextCount(parameter) != Characters)
                    throw new Exception("not all of the string is shown");
                if (sends)
                    Play.Frame();
            }
            double each = watch.Elapsed.TotalMilliseconds / Strings;
            sent = sends ? Math.Min(sent, each) : sent;
            laidOut = sends ? laidOut : Math.Min(laidOut, each);
            allocated += round > 0 ? GC.GetAllocatedBytesForCurrentThread() - before : 0; // the first sizes the buffers
        }
        Console.WriteLine("{0,-32} {1,9:F3} {2,19:F3} {3,16}", label, laidOut, sent, allocated);
    }

    static void Main()
    {
        Console.WriteLine("{0,-32} {1,9} {2,19} {3,16}", "", "set, ms", "with the frame, ms", "bytes allocated");
        Measure("Latin", "plain", Latin);
        Measure("Japanese", "plain", Kanji);
        Measure("with ruby, styles and icons", "tags", Tagged);
        Measure("and justified, fit = \"wrap\"", "fitted", Tagged);
    }
}
