// A component on a model's root drives the materials of all its renderers.
using Sumi;
using UnityEngine;
using static Play;

static class Parts
{
    static Renderer Part(GameObject root, params Material[] materials)
    {
        var renderer = new GameObject(root.transform).AddComponent<Renderer>();
        renderer.sharedMaterials = materials;
        return renderer;
    }

    static void Main()
    {
        Material cloth = Assets.Load<Material>("stand.material.mat"), glass = Assets.Load<Material>("stand.glass.mat");
        var other = new Material(new Shader("Standard")) { isAsset = true };
        var root = new GameObject();
        Renderer body = Part(root, cloth, other, glass), door = Part(body.gameObject, glass), wheel = Part(root, other);
        door.transform.localToWorldMatrix = new Matrix4x4(1, 0, 0, 2, 0, 1, 0, 0, 0, 0, 1, 0);

        var stand = root.AddComponent<StandSurface>();
        stand.Ink = new Color(0.25f, 0, 0, 1);
        stand.Name = "CAB";
        Frame();
        foreach (Material shown in new[] { Shown(body, 0), Shown(body, 2), Shown(door) })
        {
            Check(Numbers(shown, "_Sumi_ink").x == 0.25f, "a material lacks the parameter");
            Check(TextureOf(shown, "_SumiTexts") != null && TextureOf(shown, "_SumiTexts") == TextureOf(Shown(door), "_SumiTexts"), "the text is not shared");
        }
        Check(Numbers(Shown(door), "_SumiToRootX").w == 2 && Numbers(Shown(body), "_SumiToRootX").w == 0, "not measured from the root");
        Check(Shown(body, 1) == other && wheel.GetComponent<StandSurface>() == null, "another material was touched");
        Check(Debug.warnings == "", Debug.warnings);
        CheckAllocatesNothing("a frame", 2, 50, i => { stand.Ink = new Color(i / 50f, 0, 0, 1); Frame(); });

        stand.enabled = false;
        Frame();
        Check(Numbers(Shown(door), "_Sumi_ink").y > 0.5f, "a part does not go back to its own values");
        stand.enabled = true;
        Frame();
        Check(Numbers(Shown(door), "_Sumi_ink").y == 0, "a part does not follow again");
        ClearScene();
    }
}
