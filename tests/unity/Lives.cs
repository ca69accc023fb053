// Does to the objects of sign.lua what games do, in every order, and checks what each then shows.
// Its argument is the length of the orders that are all tried.
using System;
using System.Collections.Generic;
using System.Linq;
using Sumi;
using UnityEngine;
using static Play;
using Object = UnityEngine.Object;

static class Lives
{
    // The renderer has two materials of the export, with a foreign one between them.
    static readonly Material Exported = Assets.Load<Material>("sign.mat");
    static readonly Material Second = WithLogo(), Third = WithLogo();
    static readonly Material Foreign = new Material(new Shader("Lit", "[MainTexture] _BaseMap")) { isAsset = true };
    static readonly Texture Badge = new Texture { isAsset = true };
    static readonly Dictionary<int, float[]> Tables = new Dictionary<int, float[]>();

    sealed class Thing
    {
        public GameObject holder;
        public int number;
        public Material first = Exported; // what its first slot was last given
        public Material held; // from renderer.material, as a game would keep it
        public bool badged;
        public bool late; // it copies its source's painting only when it is first active, if that is still there
        public SignSurface Sign { get { return holder.GetComponent<SignSurface>(); } }
        public Renderer Renderer { get { return holder.GetComponent<Renderer>(); } }
        public bool Runs { get { return Sign != null && Sign.isActiveAndEnabled; } }
    }

    static readonly List<Thing> things = new List<Thing>();
    static readonly List<Material> gamesOwn = new List<Material>();
    static GameObject pool;
    static int count;
    static bool inTexture; // the component draws into a texture, for the foreign material

    static Material WithLogo()
    {
        var made = new Material(Exported) { isAsset = true };
        made.SetTexture(Shader.PropertyToID("_Sumi_logo"), new Texture { isAsset = true });
        return made;
    }

    static void Add(Thing thing)
    {
        thing.number = ++count;
        thing.badged = count % 2 == 1;
        things.Add(thing);
        if (thing.Sign == null)
            return;
        thing.Sign.Level = thing.number;
        thing.Sign.Word = thing.number.ToString();
        thing.Sign.Logo = thing.badged ? Badge : null;
    }

    static void Clone(Thing source, Transform parent)
    {
        GameObject clone = Object.Instantiate(source.holder, parent);
        Add(new Thing { holder = clone, first = source.first, late = source.late || !clone.activeInHierarchy });
    }

    // As when a script that reads renderer.material in its Awake runs before the component.
    static void CloneAndInstance(Thing source)
    {
        if (!source.Runs)
            return;
        var cradle = new GameObject { activeSelf = false };
        Clone(source, cradle.transform);
        gamesOwn.Add(Last.held = Last.Renderer.material);
        cradle.SetActive(true);
    }

    static void Destroy(Thing thing)
    {
        Object.Destroy(thing.holder);
        things.Remove(thing);
    }

    static void Toggle(Thing thing)
    {
        if (thing.Sign != null)
            thing.Sign.enabled = !thing.Sign.enabled;
    }

    // Unity tells a component nothing if its object has never been active.
    static void RemoveComponent(Thing thing)
    {
        if (thing.Sign == null || !thing.Sign.isAwake)
            return;
        thing.held = null;
        Object.DestroyImmediate(thing.Sign);
    }

    static void Assign(Thing thing, Material material, Material origin)
    {
        thing.Renderer.sharedMaterial = material;
        thing.first = origin;
        thing.held = null;
    }

    static void Instance(Thing thing)
    {
        if (thing.Sign != null && !thing.Sign.isAwake) // its renderer still has its source's instance
            return;
        Material before = thing.Renderer.sharedMaterial;
        thing.held = thing.Renderer.material;
        if (thing.held != before)
            gamesOwn.Add(thing.held);
    }

    // Another material shows for a moment, and then the one that was read from the slot is put back.
    static void Flash(Thing thing)
    {
        if (!thing.Runs)
            return;
        Material before = thing.Renderer.sharedMaterial;
        thing.Renderer.sharedMaterial = Foreign;
        Frame();
        thing.Renderer.sharedMaterial = before;
    }

    static Thing First { get { return things.First(); } }
    static Thing Last { get { return things.Last(); } }

    static readonly Dictionary<string, Action> Steps = new Dictionary<string, Action>
    {
        { "clone", () => Clone(Last, null) },
        { "clone into the pool", () => Clone(First, pool.transform) },
        { "show or hide the pool", () => pool.SetActive(!pool.activeSelf) },
        { "disable or enable the first", () => Toggle(First) },
        { "destroy the first", () => Destroy(First) },
        { "reload", Serializer.Reload },
        { "hide or show the first", () => First.holder.SetActive(!First.holder.activeSelf) },
        { "disable or enable the last", () => Toggle(Last) },
        { "destroy the last", () => Destroy(Last) },
        { "remove the first's component", () => RemoveComponent(First) },
        { "read renderer.material", () => Instance(First) },
        { "clone, and read renderer.material first", () => CloneAndInstance(First) },
        { "swap the material", () => { Material next = First.first == Third ? Exported : Third; Assign(First, next, next); } },
        { "flash", () => Flash(First) },
        { "share the first's material", () => { if (First.Runs && Last.Runs && First != Last) Share(); } },
    };
    const int ChiefSteps = 6;

    static void Share()
    {
        Assign(Last, First.Renderer.sharedMaterial, First.first);
        Frame();
    }

    static void CheckValues(Thing thing, Material shown, Material origin)
    {
        Check(Numbers(shown, "_Sumi_level").x == thing.number, "another's number");
        Check(Numbers(shown, "_SumiClock").x == Time.timeAsDouble, "frozen");
        Check(TextureOf(shown, "_Sumi_logo") == (thing.badged ? Badge : TextureOf(origin, "_Sumi_logo")), "another's image");
        var painting = (RenderTexture)TextureOf(shown, "_Sumi_paint");
        Check(painting == thing.Sign.Paint.Texture && (painting.draws == 1 || thing.late), "the painting is lost");
        Check(things.All(other => other == thing || !other.Runs || other.Sign.Paint.Texture != painting), "a shared painting");
        float[] expected = Tables[thing.number];
        Check(((Texture2D)TextureOf(shown, "_SumiTexts")).applied.Take(expected.Length).SequenceEqual(expected), "another's text");
    }

    static void CheckUnscripted(Material shown)
    {
        Check(Numbers(shown, "_SumiClock").z == 0 && Numbers(shown, "_SumiHasTexts").x == 0, "frozen without its component");
        Check(shown.given.textures.Values.All(texture => ReferenceEquals(texture, null) || texture.isAsset), "a component's texture is left");
    }

    static void CheckThing(Thing thing)
    {
        Material[] slots = thing.Renderer.sharedMaterials;
        Check(slots.All(material => material != null), "pink");
        Check(ReferenceEquals(thing.held, null) || thing.held != null, "the game's instance was destroyed");
        Check(thing.held == null || !thing.Runs || thing.held == slots[0], "the game's instance does not show");
        if (thing.Runs && inTexture)
        {
            var picture = (RenderTexture)TextureOf(slots[0], "_BaseMap");
            Check(picture != null && picture == ((SignSurfaceTexture)thing.Sign).texture, "another's texture");
            CheckValues(thing, drawnWith[picture], Exported);
        }
        else if (thing.Runs)
        {
            CheckValues(thing, slots[0], thing.first);
            CheckValues(thing, slots[2], Second);
        }
        else
        {
            // A clone shares an instance that the game has made, as it would with no component.
            foreach (Material shown in slots.Where(each => each == thing.held || !gamesOwn.Contains(each)))
                CheckUnscripted(shown);
        }
        Check(slots[1] == Foreign, "a foreign material was replaced");
    }

    static readonly Dictionary<RenderTexture, Material> drawnWith = new Dictionary<RenderTexture, Material>();

    static void CheckScene()
    {
        Time.timeAsDouble++;
        drawnWith.Clear();
        Frame();
        foreach (Thing thing in things.Where(each => each.holder.activeInHierarchy))
            CheckThing(thing);
        Check(new[] { Exported, Second, Third, Foreign }.All(asset => asset.given.values.Count == 0), "an asset was changed");
        Check(Foreign.given.textures.Count == 0 && Debug.warnings == "", "an asset was changed, or a warning: " + Debug.warnings);
    }

    static void Start()
    {
        count = 0;
        things.Clear();
        pool = new GameObject { activeSelf = false };
        GameObject holder = Mesh(inTexture ? Foreign : Exported, Foreign, Second);
        SignSurface sign = inTexture ? holder.AddComponent<SignSurfaceTexture>(true) : holder.AddComponent<SignSurface>(true);
        sign.Paint.Paint(new Vector2(), 1, new Color());
        Add(new Thing { holder = holder });
    }

    static void Try(IList<string> order, bool framesBetween)
    {
        try
        {
            Start();
            for (int i = 0; i < order.Count && things.Count > 0; i++)
            {
                Steps[order[i]]();
                if (framesBetween)
                    CheckScene();
            }
            pool.SetActive(true);
            things.ForEach(thing => thing.holder.SetActive(true));
            CheckScene();
            gamesOwn.ForEach(Object.DestroyImmediate);
            gamesOwn.Clear();
            ClearScene();
        }
        catch (Exception error)
        {
            throw new Exception(string.Join(", ", order) + (framesBetween ? "" : ", all in a frame") + (inTexture ? ", in a texture" : ""), error);
        }
    }

    static int TryAll(string[] names, int length)
    {
        int total = (int)Math.Pow(names.Length, length);
        for (int i = 0; i < 2 * total; i++)
            Try(Enumerable.Range(0, length).Select(k => names[i / 2 / (int)Math.Pow(names.Length, k) % names.Length]).ToList(), i % 2 == 0);
        return 2 * total;
    }

    static int TryOrders(int length)
    {
        string[] names = Steps.Keys.Where(name => !inTexture || name != "swap the material").ToArray();
        int tried = TryAll(names, length - 1) + TryAll(names.Take(ChiefSteps).ToArray(), length), chanced = tried / 20;
        var random = new Random(1);
        for (int i = 0; i < chanced; i++)
            Try(Enumerable.Range(0, 12).Select(k => names[random.Next(names.Length)]).ToList(), i % 2 == 0);
        return tried + chanced;
    }

    // What an object that nothing has happened to shows of each number, less its texture's spare room.
    static void LayOutNumbers()
    {
        for (int number = 1; number <= 13; number++)
        {
            GameObject holder = Mesh(Exported);
            holder.SetActive(false);
            holder.AddComponent<SignSurface>().Word = number.ToString();
            holder.SetActive(true);
            Tables[number] = ((Texture2D)TextureOf(Shown(holder.transform), "_SumiTexts")).applied;
        }
        ClearScene();
    }

    static void AMaterialMayComeLater()
    {
        GameObject holder = new GameObject();
        holder.AddComponent<SignSurface>().Level = 3;
        holder.AddComponent<Renderer>().material = Exported;
        Frame();
        Check(Numbers(Shown(holder.transform), "_Sumi_level").x == 3 && Debug.warnings == "", "it did not attach");
        holder.GetComponent<Renderer>().sharedMaterial = Foreign;
        Frame();
        Frame();
        Check(Debug.warnings == "SignSurface: the object has no renderer with a material of Sumi/sign\n", "not one warning");
        Debug.warnings = "";
        ClearScene();
    }

    static void TilingStaysAndIsCloned()
    {
        SignSurface sign = Spawn<SignSurface>("sign");
        sign.GetComponent<Renderer>().material.SetVector("_MainTex_ST", new Vector4(4, 4, 0, 0));
        sign.TimeOverride = 5;
        sign.gameObject.SetActive(false);
        GameObject holder = sign.gameObject, clone = Object.Instantiate(holder);
        Serializer.Reload();
        holder.SetActive(true);
        clone.SetActive(true);
        foreach (GameObject each in new[] { holder, clone })
            Check(Numbers(Shown(each.transform), "_MainTex_ST").x == 4, "the tiling is lost");
        Check(Numbers(Shown(holder.transform), "_SumiClock").x == 5, "the time is lost");

        Object.DestroyImmediate(holder.GetComponent<Renderer>().material); // as games clean up
        Frame();
        Check(Numbers(Shown(holder.transform), "_SumiClock").x == 5, "a destroyed instance was not replaced");
        ClearScene();
    }

    static void NothingPilesUp()
    {
        SignSurface sign = Spawn<SignSurface>("sign");
        GameObject holder = sign.gameObject;
        int living = 0;
        for (int i = 0; i < 10; i++)
        {
            var made = new Material(Exported);
            foreach (Material next in new[] { made, Second, Third })
            {
                holder.GetComponent<Renderer>().sharedMaterial = next;
                Frame();
                Object.DestroyImmediate(next == made ? made : null);
            }
            Serializer.Reload();
            Frame();
            living = i == 1 ? Object.Living.Count : living;
        }
        Check(Object.Living.Count == living, "objects pile up");
        ClearScene();
    }

    static void ALostPaintingIsCleared()
    {
        SignSurface sign = Spawn<SignSurface>("sign");
        RenderTexture painting = sign.Paint.Texture;
        painting.Release();
        Frame();
        Check(painting.IsCreated() && TextureOf(Shown(sign), "_Sumi_paint") == painting, "it did not come back");
        ClearScene();
    }

    static void TheEditorSavesNothingOfOurs()
    {
        Application.isPlaying = false;
        GameObject holder = Mesh(Exported, Foreign, Second);
        holder.AddComponent<SignSurface>(byEditor: true).Level = 7;
        holder.SetActive(false);
        string saved = Serializer.Saved(holder);
        holder.SetActive(true);
        Renderer renderer = holder.GetComponent<Renderer>();
        for (int i = 0; i < 3; i++, Serializer.Reload())
        {
            Frame();
            Check(renderer.BlockAt(2).values[Shader.PropertyToID("_Sumi_level")].x == 7 && renderer.BlockAt(1) == null, "not shown");
            Check(!renderer.BlockAt(2).textures.ContainsKey(Shader.PropertyToID("_Sumi_logo")), "a slot lost its own image");
        }
        Check(Serializer.Saved(holder) == saved && !saved.Contains("instance"), "the scene has changed");
        renderer.sharedMaterials = new[] { Foreign };
        Frame();
        Check(renderer.BlockAt(0) == null && Debug.warnings == "", "a foreign material has our values");

        var bare = Mesh(Foreign).AddComponent<SignSurface>(byEditor: true);
        Check(Shown(bare) == Exported, "adding the component did not bring its material");
        ClearScene();
        Application.isPlaying = true;
    }

    static void Main(string[] arguments)
    {
        LayOutNumbers();
        AMaterialMayComeLater();
        TilingStaysAndIsCloned();
        NothingPilesUp();
        ALostPaintingIsCleared();
        TheEditorSavesNothingOfOurs();
        int tried = TryOrders(int.Parse(arguments[0]));
        inTexture = true;
        Graphics.onDraw = () => drawnWith[RenderTexture.active] = Graphics.material;
        tried += TryOrders(int.Parse(arguments[0]) - 1);
        Console.WriteLine(tried + " orders");
    }
}
