// A stand-in for Unity's objects and their lives. Where Unity would log an error, it throws.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    [Flags] public enum HideFlags { None = 0, DontSaveInEditor = 4, DontSaveInBuild = 16 }

    // One that has been destroyed equals null, and still equals itself.
    public class Object
    {
        public static readonly HashSet<Object> Living = new HashSet<Object>();
        static readonly List<Object> doomed = new List<Object>();
        static int count;

        readonly int id = ++count;
        string label = "";
        public HideFlags hideFlags;
        public bool destroyed, isAsset;

        public Object() { Living.Add(this); }

        public string name
        {
            get { return new string(Alive(label).ToCharArray()); } // Unity allocates here
            set { label = Alive(value); }
        }

        protected T Alive<T>(T result)
        {
            if (destroyed)
                throw new Exception("a destroyed " + GetType().Name + " was used");
            return result;
        }

        public static bool operator ==(Object a, Object b)
        {
            if (ReferenceEquals(a, null) || ReferenceEquals(b, null))
                return (ReferenceEquals(a, null) || a.destroyed) && (ReferenceEquals(b, null) || b.destroyed);
            return a.id == b.id;
        }
        public static bool operator !=(Object a, Object b) { return !(a == b); }
        public override bool Equals(object other) { return this == other as Object; }
        public override int GetHashCode() { return id; }

        // It lives until the end of the frame, but is disabled at once.
        public static void Destroy(Object made)
        {
            if (!Application.isPlaying)
                throw new Exception("Destroy in the editor");
            if (made == null)
                return;
            made.Stop();
            doomed.Add(made);
        }

        public static void DestroyImmediate(Object made)
        {
            if (made == null)
                return;
            if (made.isAsset)
                throw new Exception("the asset " + made.name + " was destroyed");
            made.Stop();
            made.End();
            made.destroyed = true;
            Living.Remove(made);
        }

        internal static void EndFrame()
        {
            for (int i = 0; i < doomed.Count; i++)
                DestroyImmediate(doomed[i]);
            doomed.Clear();
        }

        internal virtual void Stop() { }
        internal virtual void End() { }

        public static GameObject Instantiate(GameObject source, Transform parent = null)
        {
            return Serializer.Clone(source, parent);
        }
    }

    public sealed class GameObject : Object
    {
        public static readonly List<GameObject> All = new List<GameObject>();
        internal readonly List<Component> components = new List<Component>();
        public readonly Transform transform;
        public bool activeSelf = true;

        public GameObject(Transform parent = null)
        {
            transform = Attach(new Transform { parent = parent });
            All.Add(this);
        }

        public bool activeInHierarchy
        {
            get { return activeSelf && (transform.parent == null || transform.parent.gameObject.activeInHierarchy); }
        }

        internal IEnumerable<GameObject> Family()
        {
            var children = All.FindAll(other => ReferenceEquals(other.transform.parent, transform));
            return new[] { this }.Concat(children.SelectMany(child => child.Family()));
        }

        public void SetActive(bool active)
        {
            activeSelf = Alive(active);
            foreach (MonoBehaviour script in Family().SelectMany(member => member.components).OfType<MonoBehaviour>().ToList())
                script.Settle();
        }

        internal T Attach<T>(T component) where T : Component
        {
            component.gameObject = this;
            components.Add(component);
            return component;
        }

        // Only the editor fills in a script's default references, and calls Reset.
        public T AddComponent<T>(bool byEditor = false) where T : Component, new()
        {
            T component = Attach(new T());
            var script = component as MonoBehaviour;
            if (script == null)
                return component;
            if (byEditor)
                Assets.FillDefaults(script);
            script.Settle();
            if (byEditor)
                script.Tell("Reset");
            return component;
        }

        public Component AddComponent(Type kind)
        {
            MethodInfo generic = typeof(GameObject).GetMethods().First(method => method.Name == "AddComponent" && method.IsGenericMethod);
            return (Component)generic.MakeGenericMethod(kind).Invoke(this, new object[] { !Application.isPlaying });
        }

        public T GetComponent<T>() where T : class
        {
            foreach (Component component in Alive(components))
                if (component is T)
                    return component as T;
            return null;
        }

        internal override void Stop() { SetActive(false); }

        internal override void End()
        {
            foreach (GameObject child in Family().Skip(1).ToList())
                DestroyImmediate(child);
            foreach (Component component in components.OrderBy(c => !(c is MonoBehaviour)).ToList())
                DestroyImmediate(component);
            All.Remove(this);
        }
    }

    public class Component : Object
    {
        public GameObject gameObject;
        public Transform transform { get { return Alive(gameObject).transform; } }
        public T GetComponent<T>() where T : class { return Alive(gameObject).GetComponent<T>(); }
        public bool TryGetComponent<T>(out T found) where T : class { return (found = GetComponent<T>()) != null; }

        public T[] GetComponentsInChildren<T>(bool includeInactive) where T : class
        {
            return Alive(gameObject).Family().Where(member => includeInactive || member.activeInHierarchy)
                .SelectMany(member => member.components).OfType<T>().ToArray();
        }

        public void GetComponents<T>(List<T> found) where T : class
        {
            found.Clear();
            foreach (Component component in Alive(gameObject).components)
                if (component is T)
                    found.Add(component as T);
        }

        internal override void End() { gameObject.components.Remove(this); }
    }

    public class Transform : Component
    {
        public Transform parent;
        [SerializeField] public Matrix4x4 localToWorldMatrix = Matrix4x4.identity, worldToLocalMatrix = Matrix4x4.identity;
        [SerializeField] public Rect rect = new Rect { width = 100, height = 100 }; // as a RectTransform
    }

    // Awake comes when its object is first active, even if it is disabled. Without that there is no OnDestroy.
    public class MonoBehaviour : Component
    {
        internal static readonly List<MonoBehaviour> Running = new List<MonoBehaviour>();
        readonly Dictionary<string, Action> messages = new Dictionary<string, Action>();
        internal bool isEnabled = true, isAwake;
        bool isRunning;

        public bool isActiveAndEnabled { get { return isRunning; } }

        public bool enabled
        {
            get { return Alive(isEnabled); }
            set { isEnabled = Alive(value); Settle(); }
        }

        internal void Settle()
        {
            bool runs = gameObject.activeInHierarchy && (Application.isPlaying || GetType().IsDefined(typeof(ExecuteAlways), true));
            if (runs && !isAwake)
            {
                isAwake = true;
                Tell("Awake");
            }
            Run(runs && isEnabled);
        }

        internal void Run(bool runs)
        {
            if (runs == isRunning)
                return;
            isRunning = runs;
            if (runs)
                Running.Add(this);
            else
                Running.Remove(this);
            Tell(runs ? "OnEnable" : "OnDisable");
        }

        internal void Tell(string message)
        {
            Action action;
            if (!messages.TryGetValue(message, out action))
            {
                MethodInfo method = GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic);
                messages[message] = action = method == null ? null : (Action)Delegate.CreateDelegate(typeof(Action), this, method);
            }
            if (action != null)
                action();
        }

        internal override void Stop() { enabled = false; }

        internal override void End()
        {
            if (isAwake)
                Tell("OnDestroy");
            base.End();
        }
    }
}
