// Types a line into the dialogue box as a game would, and writes frames for component_test.c to
// draw. Its arguments are the speaker, the line, and how many characters that has.
using Sumi;
using UnityEngine;
using static Play;

static class Dialogue
{
    static void Main(string[] arguments)
    {
        Time.timeAsDouble = 0.4;
        var box = Spawn<DialogueSurface>("dialogue");
        box.Speaker = arguments[0];
        box.Line = arguments[1];
        int frames = 0;
        for (box.Typed = 0; box.Typed < box.TextCount("line"); frames++)
        {
            box.Typed += 0.5f;
            Frame();
            if (box.Typed == 12.5f)
                Save("typing", Shown(box));
        }
        Save("typed", Shown(box));
        Check(frames == 2 * int.Parse(arguments[2]), "it finished after " + frames + " frames");
        Check(Debug.warnings == "", "a warning");
    }
}
