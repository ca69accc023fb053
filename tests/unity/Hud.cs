// Puts hud.lua on a canvas, under masks and as one. It writes the materials that the canvas would draw
// with, for ui_test.c to draw.
using System.Linq;
using Sumi;
using UnityEngine;
using UnityEngine.UI;
using static Play;
using Object = UnityEngine.Object;

static class Hud
{
    static readonly Material Exported = Assets.Load<Material>("hud.ui.mat");

    static HudGraphic Graphic(Transform parent, float start)
    {
        var made = new GameObject(parent).AddComponent<HudGraphic>(byEditor: true);
        made.Start = start;
        return made;
    }

    static void CheckShows(GameObject holder, float start, int stencil)
    {
        CanvasRenderer renderer = holder.GetComponent<CanvasRenderer>();
        Check(Numbers(renderer.GetMaterial(0), "_Stencil").x == stencil, "another stencil");
        foreach (Material shown in new[] { renderer.GetMaterial(0), renderer.GetPopMaterial(0) ?? renderer.GetMaterial(0) })
        {
            Check(shown != null && shown.shader == Exported.shader && TextureOf(shown, "_SumiTexts") != null, "pink, or no text");
            Check(Numbers(shown, "_Sumi_start").x == start && Numbers(shown, "_SumiClock").x == Time.timeAsDouble, "stale values");
        }
        Check(Exported.given.values.Count == 0, "the asset was changed");
    }

    // A mask may come before or after its graphic among the object's components.
    static void MasksGetTheValues(bool maskComesFirst)
    {
        var window = new GameObject();
        Mask mask = maskComesFirst ? window.AddComponent<Mask>() : null;
        HudGraphic frame = window.AddComponent<HudGraphic>(byEditor: true);
        mask = mask ?? window.AddComponent<Mask>();
        HudGraphic one = Graphic(window.transform, 1), other = Graphic(window.transform, 2);
        for (int i = 0; i < 6; i++)
        {
            mask.enabled = i != 3;
            Time.timeAsDouble++;
            frame.Start = one.Start = i;
            Frame();
            CheckShows(window, i, i != 3 ? 1 : 0);
            CheckShows(one.gameObject, i, i != 3 ? 1 : 0);
            CheckShows(other.gameObject, 2, i != 3 ? 1 : 0);
        }
        CheckAllocatesNothing("a masked frame", 2, 100, i => { Time.timeAsDouble++; frame.Start = one.Start = i; Frame(); });
        ClearScene();
    }

    static void SurvivesCloningAndReloading()
    {
        var window = new GameObject();
        window.AddComponent<Mask>();
        window.AddComponent<HudGraphic>(byEditor: true);
        Graphic(window.transform, 5);
        Frame();
        GameObject clone = Object.Instantiate(window), child = clone.Family().Last();
        Object.Destroy(window);
        int living = 0;
        for (int i = 0; i < 4; i++)
        {
            Time.timeAsDouble++;
            Frame();
            CheckShows(child, 5, 1);
            Check(i == 0 || Object.Living.Count == living, "objects pile up");
            living = Object.Living.Count;
            clone.SetActive(i % 2 == 0);
            Serializer.Reload();
            clone.SetActive(true);
        }
        ClearScene();
    }

    static void TakesAnotherMaterial()
    {
        var added = new GameObject().AddComponent<HudGraphic>(); // by a script, so with no material
        Frame();
        CheckShows(added.gameObject, 0.1f, 0);
        var tiled = new Material(Exported) { isAsset = true };
        tiled.SetVector("_MainTex_ST", new Vector4(2, 2, 0, 0));
        added.material = tiled;
        Frame();
        CheckShows(added.gameObject, 0.1f, 0);
        Check(Numbers(Shown(added), "_MainTex_ST").x == 2 && added.material == tiled, "not the new material");
        ClearScene();
    }

    static void TheEditorFollowsTheMaterial()
    {
        Application.isPlaying = false;
        HudGraphic graphic = Graphic(null, 3);
        graphic.material = new Material(Exported) { isAsset = true };
        string saved = Serializer.Saved(graphic.gameObject);
        Frame();
        graphic.material.SetVector("_MainTex_ST", new Vector4(3, 3, 0, 0));
        Frame();
        CheckShows(graphic.gameObject, 3, 0);
        Check(Numbers(Shown(graphic), "_MainTex_ST").x == 3 && Serializer.Saved(graphic.gameObject) == saved, "an edit did not show, or was saved");
        ClearScene();
        Application.isPlaying = true;
    }

    // ui_test.c has the same values.
    static void SaveAMaskedGraphic()
    {
        Time.timeAsDouble = 0.25;
        HudGraphic window = Graphic(null, 0.9f), graphic = Graphic(window.transform, 0.2f);
        window.gameObject.AddComponent<Mask>().showMaskGraphic = false;
        window.Word = "";
        graphic.Word = "72%";
        graphic.Color = new Color(0, 0.5f, 1, 0.75f);
        Frame();
        Frame(() => { window.Resize(200, 100); graphic.Resize(200, 100); });
        Save("mask", Shown(window));
        Save("masked", Shown(graphic));
        Save("unmask", window.canvasRenderer.GetPopMaterial(0));
        graphic.transform.parent = null;
        graphic.SetMaterialDirty();
        Frame();
        Save("free", Shown(graphic));
    }

    static void Main()
    {
        MasksGetTheValues(false);
        MasksGetTheValues(true);
        SurvivesCloningAndReloading();
        TakesAnotherMaterial();
        TheEditorFollowsTheMaterial();
        SaveAMaskedGraphic();
    }
}
