// A stand-in for uGUI: when it rebuilds a graphic, and the copies of its material that masks make.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public sealed class CanvasRenderer : Component
    {
        internal Material material, popMaterial;
        public int materialCount { get { return ReferenceEquals(material, null) ? 0 : 1; } }
        public int popMaterialCount { get { return ReferenceEquals(popMaterial, null) ? 0 : 1; } }
        public Material GetMaterial(int index) { return material; }
        public Material GetPopMaterial(int index) { return popMaterial; }
    }
}

namespace UnityEngine.UI
{
    public enum CanvasUpdate { Layout, PreRender }
    public interface IMaterialModifier { Material GetModifiedMaterial(Material baseMaterial); }

    // A copy is made once, and shared by all who ask for the same stencil on the same material.
    static class StencilMaterial
    {
        public const int Equal = 3, Always = 8, Keep = 0, Zero = 1, Replace = 2;
        static readonly int[] Ids = Array.ConvertAll(
            new[] { "_Stencil", "_StencilComp", "_StencilOp", "_StencilReadMask", "_StencilWriteMask", "_ColorMask" }, Shader.PropertyToID);
        static readonly List<Tuple<Material, int[], Material>> uses = new List<Tuple<Material, int[], Material>>();

        /// <summary>Gives up the copy in `held`, for one with these values of the properties above.</summary>
        public static Material Exchange(ref Material held, Material source, params int[] settings)
        {
            if (!Ids.All(source.HasProperty))
                throw new Exception(source.shader.name + " lacks a property of the stencil");
            Material copy = uses.Where(use => use.Item1 == source && use.Item2.SequenceEqual(settings)).Select(use => use.Item3).FirstOrDefault();
            copy = copy ?? new Material(source);
            for (int i = 0; i < Ids.Length; i++)
                copy.SetFloat(Ids[i], settings[i]);
            uses.Add(Tuple.Create(source, settings, copy));
            Remove(ref held);
            return held = copy;
        }

        public static void Remove(ref Material held)
        {
            Material copy = held;
            held = null;
            if (ReferenceEquals(copy, null))
                return;
            uses.RemoveAt(uses.FindIndex(use => use.Item3 == copy));
            if (!uses.Exists(use => use.Item3 == copy))
                Object.DestroyImmediate(copy);
        }
    }

    [ExecuteAlways]
    public abstract class MaskableGraphic : MonoBehaviour, IMaterialModifier
    {
        static readonly Material Plain = new Material(new Shader("UI/Default")) { isAsset = true };
        [SerializeField] Material m_Material;
        [NonSerialized] Material masked;
        [NonSerialized] bool shapeIsDirty, materialIsDirty;

        protected bool useLegacyMeshGeneration { get; set; }
        public CanvasRenderer canvasRenderer { get { return GetComponent<CanvasRenderer>() ?? gameObject.AddComponent<CanvasRenderer>(); } }
        public virtual Material defaultMaterial { get { return Plain; } }
        public virtual Material materialForRendering { get { return GetModifiedMaterial(material); } }
        public Rect GetPixelAdjustedRect() { return transform.rect; }
        public virtual void SetMaterialDirty() { materialIsDirty = true; }

        public virtual Material material
        {
            get { return m_Material != null ? m_Material : defaultMaterial; }
            set { m_Material = value; SetMaterialDirty(); }
        }

        public void Resize(float width, float height)
        {
            transform.rect = new Rect { width = width, height = height };
            shapeIsDirty = true;
        }

        static bool Masks(Transform holder)
        {
            return holder != null && holder.GetComponent<Mask>() != null && holder.GetComponent<Mask>().isActiveAndEnabled;
        }

        public virtual Material GetModifiedMaterial(Material baseMaterial)
        {
            if (Masks(transform.parent) && !Masks(transform))
                return StencilMaterial.Exchange(ref masked, baseMaterial, 1, StencilMaterial.Equal, StencilMaterial.Keep, 1, 0, 15);
            StencilMaterial.Remove(ref masked);
            return baseMaterial;
        }

        internal void RebuildIfDirty()
        {
            if (shapeIsDirty || materialIsDirty)
                Rebuild(CanvasUpdate.PreRender);
        }

        public virtual void Rebuild(CanvasUpdate update)
        {
            if (materialIsDirty)
                canvasRenderer.material = materialForRendering;
            shapeIsDirty = materialIsDirty = false;
        }

        protected virtual void Awake() { }
        protected virtual void Start() { }
        protected virtual void OnEnable() { shapeIsDirty = materialIsDirty = true; }
        protected virtual void OnDestroy() { }
        protected virtual void OnDidApplyAnimationProperties() { shapeIsDirty = materialIsDirty = true; }

        protected virtual void OnDisable()
        {
            canvasRenderer.material = null;
            StencilMaterial.Remove(ref masked);
        }

#if UNITY_EDITOR
        protected virtual void OnValidate() { shapeIsDirty = materialIsDirty = true; }
        protected virtual void Reset() { }
#endif
    }

    // It masks its object's children by that object's graphic, and draws that again to undo it.
    [ExecuteAlways]
    public sealed class Mask : MonoBehaviour, IMaterialModifier
    {
        [NonSerialized] Material masking, unmasking;
        public bool showMaskGraphic = true;

        public Material GetModifiedMaterial(Material baseMaterial)
        {
            if (!isActiveAndEnabled)
                return baseMaterial;
            GetComponent<MaskableGraphic>().canvasRenderer.popMaterial =
                StencilMaterial.Exchange(ref unmasking, baseMaterial, 1, StencilMaterial.Always, StencilMaterial.Zero, 255, 255, 0);
            return StencilMaterial.Exchange(ref masking, baseMaterial, 1, StencilMaterial.Always, StencilMaterial.Replace, 255, 255, showMaskGraphic ? 15 : 0);
        }

        void OnEnable()
        {
            foreach (MaskableGraphic graphic in gameObject.Family().SelectMany(member => member.components).OfType<MaskableGraphic>())
                graphic.SetMaterialDirty();
        }

        void OnDisable()
        {
            OnEnable();
            if (GetComponent<CanvasRenderer>() != null)
                GetComponent<CanvasRenderer>().popMaterial = null;
            StencilMaterial.Remove(ref masking);
            StencilMaterial.Remove(ref unmasking);
        }
    }
}
