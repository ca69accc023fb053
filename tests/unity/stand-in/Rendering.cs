// A stand-in for Unity's materials, textures and renderers, which remembers what it is told.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine.Rendering
{
    [Flags] public enum ShaderPropertyFlags { None = 0, MainTexture = 128 }
}

namespace UnityEngine
{
    public enum FilterMode { Point, Bilinear, Trilinear }
    public enum TextureWrapMode { Repeat, Clamp }
    public enum TextureFormat { RGBAFloat }
    public enum RenderTextureFormat { ARGB32, ARGBHalf }
    public enum RenderTextureReadWrite { Default, Linear }
    public enum MeshTopology { Triangles }

    public sealed class Shader : Object
    {
        public static readonly List<string> Names = new List<string>();
        readonly string[] declarations;
        readonly int[] ids;

        /// <param name="declarations">Its properties' names, each after its attributes.</param>
        public Shader(string name, params string[] declarations)
        {
            this.name = name;
            this.declarations = declarations;
            ids = declarations.Select(text => PropertyToID(text.Split(' ').Last())).ToArray();
            isAsset = true;
        }

        public static Shader Find(string name) { return Assets.FindShader(name); }

        public static int PropertyToID(string name)
        {
            if (!Names.Contains(name))
                Names.Add(name);
            return Names.IndexOf(name);
        }

        internal bool Has(int id) { return Array.IndexOf(ids, id) >= 0; }
        public int FindPropertyIndex(string name) { return Array.IndexOf(ids, PropertyToID(name)); }
        public int GetPropertyCount() { return ids.Length; }
        public string GetPropertyName(int index) { return Names[ids[index]]; }

        public Rendering.ShaderPropertyFlags GetPropertyFlags(int index)
        {
            return declarations[index].Contains("[MainTexture]") ? Rendering.ShaderPropertyFlags.MainTexture : 0;
        }
    }

    public sealed class MaterialPropertyBlock
    {
        public Dictionary<int, Vector4> values = new Dictionary<int, Vector4>();
        public Dictionary<int, Texture> textures = new Dictionary<int, Texture>();

        public void SetVector(int id, Vector4 v) { values[id] = v; }
        public void SetFloat(int id, float v) { values[id] = new Vector4(v, 0, 0, 0); }
        public void SetColor(int id, Color c) { values[id] = new Vector4(c.r, c.g, c.b, c.a); }

        public void SetTexture(int id, Texture texture)
        {
            if (texture == null)
                throw new ArgumentNullException("texture");
            textures[id] = texture;
        }

        public void Clear()
        {
            values.Clear();
            textures.Clear();
        }

        internal MaterialPropertyBlock Copy()
        {
            return new MaterialPropertyBlock { values = new Dictionary<int, Vector4>(values), textures = new Dictionary<int, Texture>(textures) };
        }
    }

    public sealed class Material : Object
    {
        public MaterialPropertyBlock given = new MaterialPropertyBlock();
        public Shader shader;
        internal Renderer owner; // which has made it as an instance

        public Material(Shader shader)
        {
            if (shader == null)
                throw new ArgumentNullException("shader");
            this.shader = shader;
        }

        public Material(Material source) : this(source.shader) { CopyPropertiesFromMaterial(source); }
        public void CopyPropertiesFromMaterial(Material source) { given = Alive(source.Alive(source.given)).Copy(); }

        public void SetVector(int id, Vector4 v) { Alive(given).SetVector(id, v); }
        public void SetFloat(int id, float v) { Alive(given).SetFloat(id, v); }
        public void SetColor(int id, Color c) { Alive(given).SetColor(id, c); }
        public void SetVector(string name, Vector4 v) { SetVector(Shader.PropertyToID(name), v); }
        public void SetFloat(string name, float v) { SetFloat(Shader.PropertyToID(name), v); }
        public void SetTexture(int id, Texture texture) { Alive(given).textures[id] = texture; }
        public bool HasProperty(int id) { return Alive(shader).Has(id); }

        public Texture GetTexture(int id)
        {
            if (!HasProperty(id))
                throw new Exception(shader.name + " has no property " + Shader.Names[id]);
            Texture texture;
            return given.textures.TryGetValue(id, out texture) && texture != null ? texture : null;
        }

        public int ComputeCRC()
        {
            return string.Concat(given.values.Select(p => p.Key + Serializer.Saved(p.Value))
                .Concat(given.textures.Select(p => p.Key + Serializer.Saved(p.Value)))).GetHashCode();
        }

        public bool SetPass(int pass)
        {
            Graphics.material = Alive(this);
            Graphics.pass = pass;
            return true;
        }
    }

    public class Renderer : Component
    {
        [SerializeField] Material[] slots = new Material[1];
        readonly Dictionary<int, MaterialPropertyBlock> blocks = new Dictionary<int, MaterialPropertyBlock>();

        // A slot whose material has been destroyed reads as empty, and is drawn pink.
        public void GetSharedMaterials(List<Material> found)
        {
            found.Clear();
            foreach (Material material in Alive(slots))
                found.Add(material != null ? material : null);
        }

        public void SetSharedMaterials(List<Material> given) { sharedMaterials = given.ToArray(); }

        public Material[] sharedMaterials
        {
            get { return Alive(slots).Select(material => material != null ? material : null).ToArray(); }
            set { slots = Alive(value).ToArray(); }
        }

        public Material sharedMaterial
        {
            get { return Alive(slots)[0] != null ? slots[0] : null; }
            set { Alive(slots)[0] = value; }
        }

        // Reading these makes an instance of any material that this renderer has not made itself.
        public Material material { get { return Instance(0); } set { sharedMaterial = value; } }
        public Material[] materials { get { return Enumerable.Range(0, slots.Length).Select(Instance).ToArray(); } }

        Material Instance(int slot)
        {
            if (!Application.isPlaying)
                throw new Exception("an instance in the editor leaks into the scene");
            if (slots[slot] == null)
                slots[slot] = new Material(new Shader("Default")) { owner = this };
            return slots[slot].owner == this ? slots[slot] : slots[slot] = new Material(slots[slot]) { owner = this };
        }

        public void SetPropertyBlock(MaterialPropertyBlock block, int slot)
        {
            if (slot < 0 || slot >= Alive(slots).Length)
                throw new Exception("there is no slot " + slot);
            blocks[slot] = block != null ? block.Copy() : null;
        }

        public MaterialPropertyBlock BlockAt(int slot) { return blocks.ContainsKey(slot) ? blocks[slot] : null; }
    }

    public class Texture : Object
    {
        protected int columns, rows;
        public virtual int width { get { return Alive(columns); } set { columns = value; } }
        public virtual int height { get { return Alive(rows); } set { rows = value; } }
        public int anisoLevel;
        public FilterMode filterMode;
        public TextureWrapMode wrapMode;
        public uint updateCount { get; private set; } // drawing does not raise it
        public void IncrementUpdateCount() { updateCount = Alive(updateCount + 1); }
        public int mipmapCount { get { return 1 + (int)Math.Floor(Math.Log(Math.Max(width, height), 2) + 1e-9); } }
    }

    public struct NativeArray<T>
    {
        internal Array items;

        public void CopyFrom(T[] source)
        {
            if (source.Length != items.Length)
                throw new ArgumentException("the lengths differ");
            Array.Copy(source, items, source.Length);
        }
    }

    public sealed class Texture2D : Texture
    {
        public static readonly Texture2D whiteTexture = new Texture2D(1, 1, 0, false, false) { isAsset = true };
        public static int uploads;
        public readonly float[] applied;
        readonly float[] pending;

        public Texture2D(int width, int height, TextureFormat format, bool mipChain, bool linear)
        {
            this.width = width;
            this.height = height;
            pending = new float[4 * width * height];
            applied = new float[pending.Length];
        }

        public NativeArray<T> GetPixelData<T>(int level) where T : struct { return new NativeArray<T> { items = Alive(pending) }; }

        public void Apply(bool mipmaps)
        {
            pending.CopyTo(applied, 0);
            IncrementUpdateCount();
            uploads++;
        }
    }

    public struct RenderTextureDescriptor
    {
        public int width, height;
        public bool useMipMap, autoGenerateMips;

        public RenderTextureDescriptor(int width, int height, RenderTextureFormat format, int depth)
        {
            this.width = width;
            this.height = height;
            useMipMap = false;
            autoGenerateMips = true;
        }
    }

    public sealed class RenderTexture : Texture
    {
        static readonly RenderTexture temporary = new RenderTexture(1, 1, 0, 0, RenderTextureReadWrite.Linear) { isAsset = true };
        public static RenderTexture active;
        public static int temporariesOut;

        public bool useMipMap, autoGenerateMips = true;
        public readonly bool sRGB; // the project is linear
        public int draws; // into its first level, since it was last cleared or lost
        public int freshLevels; // a bit for each that is no older than the first
        bool created;

        public RenderTexture(int width, int height, int depth, RenderTextureFormat format, RenderTextureReadWrite space)
        {
            this.width = width;
            this.height = height;
            sRGB = space == RenderTextureReadWrite.Default;
        }

        public override int width { get { return base.width; } set { columns = Resized(value); } }
        public override int height { get { return base.height; } set { rows = Resized(value); } }

        int Resized(int side)
        {
            if (Alive(created) || side < 1 || side > SystemInfo.maxTextureSize)
                throw new Exception("a render texture cannot take the size " + side);
            return side;
        }

        public bool IsCreated() { return Alive(created); }
        public bool Create() { return created = Alive(true); }

        // A lost device does this to all of them.
        public void Release()
        {
            created = Alive(false);
            draws = freshLevels = 0;
        }

        public void GenerateMips()
        {
            if (!Alive(created) || !useMipMap || autoGenerateMips)
                throw new Exception("this texture cannot generate mipmaps");
            freshLevels = (1 << mipmapCount) - 1;
        }

        internal void Drawn(int level)
        {
            Create();
            if (level >= (useMipMap ? mipmapCount : 1))
                throw new Exception("there is no level " + level);
            if (sRGB && !GL.sRGBWrite)
                throw new Exception("linear light was written into an sRGB texture");
            draws += level == 0 ? 1 : 0;
            freshLevels = level > 0 ? freshLevels | 1 << level : useMipMap && autoGenerateMips ? (1 << mipmapCount) - 1 : 1;
        }

        public static RenderTexture GetTemporary(RenderTextureDescriptor format)
        {
            temporariesOut++;
            temporary.Release();
            temporary.width = format.width;
            temporary.height = format.height;
            temporary.useMipMap = format.useMipMap;
            temporary.autoGenerateMips = format.autoGenerateMips;
            return temporary;
        }

        public static void ReleaseTemporary(RenderTexture texture) { temporariesOut--; }
    }

    public static class Graphics
    {
        public static Material material; // and the two below: of the last draw
        public static int pass, level;
        public static Action onDraw;

        public static void Blit(Texture source, RenderTexture target)
        {
            SetRenderTarget(target, 0);
            target.Drawn(0);
            target.draws = ((RenderTexture)source).draws;
        }

        public static void Blit(Texture source, RenderTexture target, Material material, int pass = 0)
        {
            SetRenderTarget(target, 0);
            material.SetPass(pass);
            DrawProceduralNow(MeshTopology.Triangles, 3);
        }

        public static void SetRenderTarget(RenderTexture target, int mipLevel)
        {
            RenderTexture.active = target;
            level = mipLevel;
        }

        public static void DrawProceduralNow(MeshTopology topology, int vertexCount)
        {
            RenderTexture.active.Drawn(level);
            if (onDraw != null)
                onDraw();
        }
    }

    public static class GL
    {
        public static bool sRGBWrite;
        public static void Clear(bool depth, bool color, Color value) { RenderTexture.active.draws = 0; }
    }
}
