// Unity's frame, and what the tests' scripts have in common.
using System;
using System.IO;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

static class Play
{
    public static void Check(bool holds, string what)
    {
        if (!holds)
            throw new Exception(what);
    }

    /// <param name="layOut">What a canvas's layout does, after the scripts and before its graphics.</param>
    public static void Frame(Action layOut = null)
    {
        for (int i = 0; i < MonoBehaviour.Running.Count; i++)
            MonoBehaviour.Running[i].Tell("LateUpdate");
        Object.EndFrame();
        if (layOut != null)
            layOut();
        foreach (MonoBehaviour script in MonoBehaviour.Running)
            if (script is UnityEngine.UI.MaskableGraphic)
                ((UnityEngine.UI.MaskableGraphic)script).RebuildIfDirty();
    }

    public static GameObject Mesh(params Material[] materials)
    {
        var made = new GameObject();
        made.AddComponent<Renderer>().sharedMaterials = materials;
        return made;
    }

    /// <summary>A mesh with the exported material of that name, and its component.</summary>
    public static T Spawn<T>(string name) where T : MonoBehaviour, new()
    {
        return Mesh(Assets.Load<Material>(name + ".mat")).AddComponent<T>(byEditor: true);
    }

    public static Material Shown(Component part, int slot = 0)
    {
        Renderer renderer = part.GetComponent<Renderer>();
        return renderer != null ? renderer.sharedMaterials[slot] : part.GetComponent<CanvasRenderer>().GetMaterial(0);
    }

    public static Vector4 Numbers(Material material, string property)
    {
        Vector4 value;
        material.given.values.TryGetValue(Shader.PropertyToID(property), out value);
        return value;
    }

    public static Texture TextureOf(Material material, string property)
    {
        return material.GetTexture(Shader.PropertyToID(property));
    }

    /// <summary>Checks that once it has run a few times, it allocates nothing.</summary>
    public static void CheckAllocatesNothing(string what, int warming, int times, Action<int> step)
    {
        long before = 0;
        for (int i = 0; i < times; i++)
        {
            before = i == warming ? GC.GetAllocatedBytesForCurrentThread() : before;
            step(i);
        }
        long after = GC.GetAllocatedBytesForCurrentThread();
        Check(before > 0 && after == before, what + " allocated " + (after - before) + " bytes");
    }

    /// <summary>Destroys every game object, and checks that no material or texture is left but assets.</summary>
    public static void ClearScene()
    {
        foreach (GameObject each in GameObject.All.ToList())
            Object.DestroyImmediate(each);
        Frame();
        var left = Object.Living.Where(each => !each.isAsset).Select(each => each.GetType().Name).ToList();
        Check(left.Count == 0, "leaked: " + string.Join(", ", left));
        Check(Serializer.StaticTables().All(table => table.Count == 0), "a static table keeps objects");
    }

    // Writes what a material was given, for project.c to draw.
    public static void Save(string file, Material material)
    {
        var lines = material.given.values.Select(p => FormattableString.Invariant(
            $"{Shader.Names[p.Key]} = ({p.Value.x:R}, {p.Value.y:R}, {p.Value.z:R}, {p.Value.w:R})"));
        var tables = material.given.textures.Where(p => p.Value is Texture2D).Select(p =>
            $"{Shader.Names[p.Key]}: m_Width: {p.Value.width} m_Height: {p.Value.height} m_TextureFormat: 20 " +
            "m_MipCount: 1 _typelessdata: " +
            string.Concat(((Texture2D)p.Value).applied.SelectMany(n => BitConverter.GetBytes(n)).Select(b => b.ToString("x2"))));
        File.WriteAllText(file, "\n" + string.Join("\n", lines.Concat(tables)) + "\n");
    }
}
