// Keeps the gauge, a clock and sign.lua in textures, and counts how often each is drawn. It writes
// what the draws were given, for texture_test.c to draw.
using System;
using Sumi;
using UnityEngine;
using static Play;
using Object = UnityEngine.Object;

static class Screens
{
    // As HDRP's Lit names them.
    static readonly Material Lit = new Material(new Shader("HDRP/Lit", "_MainTex", "[MainTexture] _BaseColorMap", "_EmissiveColorMap")) { isAsset = true };

    static T Screen<T>() where T : MonoBehaviour, new()
    {
        return Mesh(Lit).AddComponent<T>(byEditor: true);
    }

    static int DrawsIn(RenderTexture texture, int frames, Action<int> before = null)
    {
        int draws = texture.draws;
        for (int i = 0; i < frames; i++)
        {
            Time.timeAsDouble += 1 / 60.0;
            if (before != null)
                before(i);
            Frame();
        }
        Check(texture.freshLevels == (1 << texture.mipmapCount) - 1 && texture.useMipMap, "stale mipmaps");
        Check(RenderTexture.active == null && !GL.sRGBWrite && RenderTexture.temporariesOut == 0, "state was left behind");
        return texture.draws - draws;
    }

    static void AStillSurfaceIsDrawnOnce()
    {
        var gauge = Screen<GaugeSurfaceTexture>();
        RenderTexture texture = gauge.texture;
        Check(DrawsIn(texture, 1000) == 0 && texture.draws == 1, "not drawn once in 1,000 frames");
        Check(TextureOf(Shown(gauge), "_BaseColorMap") == texture && Lit.given.textures.Count == 0, "not the main texture");
        Check(DrawsIn(texture, 100, i => gauge.Charge = 0.25f) == 1, "setting the same value drew it again");
        CheckAllocatesNothing("a frame that draws", 2, 100, i => { gauge.Charge = i / 100f; Frame(); });

        texture.Release();
        Check(DrawsIn(texture, 10) == 1, "a lost texture was not drawn again");
        gauge.textureSize = new Vector2Int(1 << 20, -1);
        Frame();
        Check(texture.width == SystemInfo.maxTextureSize && texture.height == 1, "an impossible size");
        gauge.textureSize = new Vector2Int(128, 128);
        gauge.Charge = 0.4f;
        Frame();
        Check(gauge.texture == texture && texture.width == 128 && texture.draws == 1, "resizing did not keep the object");
        Save("gauge", Graphics.material);

        GameObject holder = gauge.gameObject;
        Serializer.Reload();
        Check(holder.GetComponent<GaugeSurfaceTexture>().texture == texture && texture != null, "reloading made another texture");
        ClearScene();
    }

    static void AClockIsDrawnOnceASecond()
    {
        var clock = Screen<ClockSurfaceTexture>();
        clock.textureSize = new Vector2Int(192, 64);
        clock.NowOverride = 86390;
        Frame();
        int draws = DrawsIn(clock.texture, 1000, i => clock.NowOverride = 86390 + i / 60.0);
        Check(draws == 16 || draws == 17, draws + " draws in 16.7 seconds"); // midnight is a step of its own
        clock.NowOverride = 86398.9998; // as a float this is the next second
        Frame();
        Save("clock", Graphics.material);
        ClearScene();
    }

    static void TextsImagesAndPaintingsCount()
    {
        var sign = Screen<SignSurfaceTexture>();
        RenderTexture texture = sign.texture;
        Check(DrawsIn(texture, 10) == 10, "smooth motion is not drawn in each frame");
        sign.TimeOverride = 1;
        var photo = new Texture2D(1, 1, 0, false, false);
        var camera = new RenderTexture(4, 4, 0, 0, 0);
        var gauge = Screen<GaugeSurfaceTexture>();
        Action[] changes =
        {
            () => { }, () => sign.Word = "7", () => sign.Word = "8", () => sign.Paint.Paint(new Vector2(), 1, new Color()), sign.Paint.Clear,
            () => sign.Logo = photo, () => photo.Apply(false), () => Object.DestroyImmediate(photo),
            () => sign.Logo = gauge.texture, () => { gauge.Charge = 0.1f; gauge.Apply(); },
        };
        for (int i = 0; i < changes.Length; i++)
        {
            changes[i]();
            Check(DrawsIn(texture, 5) == 1, "change " + i + " was not drawn once");
        }
        sign.Logo = camera;
        Check(DrawsIn(texture, 5) == 5, "a camera's texture may change in any frame");
        Object.DestroyImmediate(camera);
        ClearScene();
    }

    static void AnyMaterialCanHaveIt()
    {
        var gauge = Screen<GaugeSurfaceTexture>();
        gauge.textureProperties = new[] { "_EmissiveColorMap", "_Typo" };
        Frame();
        Frame();
        Check(TextureOf(Shown(gauge), "_EmissiveColorMap") == gauge.texture && TextureOf(Shown(gauge), "_BaseColorMap") == null, "not moved");
        Check(Debug.warnings.Split('\n').Length == 2 && Debug.warnings.Contains("HDRP/Lit has no property '_Typo'"), "not one warning");
        Debug.warnings = "";
        gauge.materialSlot = -1;
        Frame();
        Check(Shown(gauge) == Lit, "the slot was not given back");

        // As for a decal projector or UI Toolkit: there is no renderer, and the texture is an asset.
        var asset = new RenderTexture(64, 64, 0, 0, 0) { useMipMap = true, isAsset = true };
        var decal = new GameObject().AddComponent<GaugeSurfaceTexture>(byEditor: true);
        decal.targetTexture = asset;
        Check(DrawsIn(asset, 10) == 1 && decal.texture == asset && Debug.warnings == "", "not drawn into the asset");
        ClearScene();
    }

    static void TheEditorShowsIt()
    {
        Application.isPlaying = false;
        var gauge = Screen<GaugeSurfaceTexture>();
        string saved = Serializer.Saved(gauge.gameObject);
        Frame();
        Check(gauge.GetComponent<Renderer>().BlockAt(0).textures[Shader.PropertyToID("_BaseColorMap")] == gauge.texture, "not shown");
        Check(Shown(gauge) == Lit && Serializer.Saved(gauge.gameObject) == saved, "the scene has changed");
        ClearScene();
        Application.isPlaying = true;
    }

    static void Main()
    {
        AStillSurfaceIsDrawnOnce();
        AClockIsDrawnOnceASecond();
        TextsImagesAndPaintingsCount();
        AnyMaterialCanHaveIt();
        TheEditorShowsIt();
    }
}
