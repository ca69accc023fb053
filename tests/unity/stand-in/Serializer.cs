// What Unity's serializer carries over when an object is cloned, and when scripts are reloaded.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    public sealed class Serializer
    {
        const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        static readonly Dictionary<Type, FieldInfo[]> savedFields = new Dictionary<Type, FieldInfo[]>(), reloadedFields = new Dictionary<Type, FieldInfo[]>();

        // The exported scripts' static tables of objects.
        static readonly FieldInfo[] Tables = typeof(Serializer).Assembly.GetTypes().Where(type => type.FullName.StartsWith("Sumi."))
            .SelectMany(type => type.GetFields(Declared | BindingFlags.Static))
            .Where(field => typeof(IDictionary).IsAssignableFrom(field.FieldType) &&
                typeof(Object).IsAssignableFrom(field.FieldType.GetGenericArguments()[0])).ToArray();

        readonly Dictionary<Object, Object> replaced = new Dictionary<Object, Object>();
        bool takesPrivate;

        static Type ItemType(Type type)
        {
            bool isList = type.IsGenericType && type.GetGenericTypeDefinition() == typeof(List<>);
            return type.IsArray ? type.GetElementType() : isList ? type.GetGenericArguments()[0] : null;
        }

        static bool IsPlain(Type type)
        {
            return type.IsPrimitive || type.IsEnum || (type.IsValueType && type.Namespace == "UnityEngine");
        }

        static bool CanHold(Type type)
        {
            return type != null && (IsPlain(type) || type == typeof(string) || typeof(Object).IsAssignableFrom(type) ||
                (type.IsDefined(typeof(SerializableAttribute), false) && type.Assembly != typeof(object).Assembly));
        }

        FieldInfo[] FieldsOf(Type type)
        {
            var known = takesPrivate ? reloadedFields : savedFields;
            return known.ContainsKey(type) ? known[type] : known[type] = FindFields(type).ToArray();
        }

        IEnumerable<FieldInfo> FindFields(Type type)
        {
            for (; type != null && type != typeof(MonoBehaviour) && type != typeof(Component); type = type.BaseType)
            {
                bool isScript = !typeof(Component).IsAssignableFrom(type) || typeof(MonoBehaviour).IsAssignableFrom(type);
                foreach (FieldInfo field in type.GetFields(Declared | BindingFlags.Instance))
                {
                    bool marked = field.IsDefined(typeof(SerializeField), false) || (isScript && (field.IsPublic || takesPrivate));
                    bool barred = field.IsInitOnly || field.IsDefined(typeof(NonSerializedAttribute), false);
                    if (marked && !barred && CanHold(ItemType(field.FieldType) ?? field.FieldType))
                        yield return field;
                }
            }
        }

        // Only a reference to an object can be null. One to an object that was not copied stays as it is.
        object Copy(Type type, object value)
        {
            if (typeof(Object).IsAssignableFrom(type))
                return value as Object == null ? null : replaced.ContainsKey((Object)value) ? replaced[(Object)value] : value;
            if (IsPlain(type) || type == typeof(string))
                return value ?? "";
            Type itemType = ItemType(type);
            if (itemType == null)
                return CopyFields(value ?? Activator.CreateInstance(type), Activator.CreateInstance(type));
            var items = new ArrayList(((IList)value ?? new object[0]).Cast<object>().Select(item => Copy(itemType, item)).ToArray());
            return type.IsArray ? items.ToArray(itemType) : Activator.CreateInstance(type, new object[] { items.ToArray(itemType) });
        }

        object CopyFields(object from, object to)
        {
            foreach (FieldInfo field in FieldsOf(from.GetType()))
                field.SetValue(to, Copy(field.FieldType, field.GetValue(from)));
            return to;
        }

        internal static GameObject Clone(GameObject source, Transform parent)
        {
            var self = new Serializer();
            List<GameObject> family = source.Family().ToList();
            foreach (GameObject member in family)
            {
                var copy = new GameObject(member == source ? parent : (Transform)self.replaced[member.transform.parent]);
                copy.activeSelf = member.activeSelf;
                self.replaced[member] = copy;
                foreach (Component part in member.components)
                    self.replaced[part] = part is Transform ? copy.transform : copy.Attach((Component)Activator.CreateInstance(part.GetType()));
            }
            foreach (Component part in family.SelectMany(member => member.components))
            {
                self.CopyFields(part, self.replaced[part]);
                if (part is MonoBehaviour)
                    ((MonoBehaviour)self.replaced[part]).isEnabled = ((MonoBehaviour)part).isEnabled;
            }
            var clone = (GameObject)self.replaced[source];
            clone.SetActive(clone.activeSelf);
            return clone;
        }

        // Every script is disabled, made anew from its fields, and enabled, with no OnDestroy and no Awake.
        public static void Reload()
        {
            var self = new Serializer { takesPrivate = true };
            List<MonoBehaviour> scripts = GameObject.All.SelectMany(each => each.components).OfType<MonoBehaviour>().ToList();
            scripts.ForEach(script => script.Run(false));
            ForgetStatics();
            foreach (MonoBehaviour old in scripts)
            {
                var fresh = (MonoBehaviour)Activator.CreateInstance(old.GetType());
                fresh.gameObject = old.gameObject;
                fresh.isEnabled = old.isEnabled;
                fresh.isAwake = old.isAwake;
                old.gameObject.components[old.gameObject.components.IndexOf(old)] = fresh;
                self.replaced[old] = fresh;
            }
            foreach (MonoBehaviour old in scripts)
            {
                self.CopyFields(old, self.replaced[old]);
                old.destroyed = true;
                Object.Living.Remove(old);
            }
            foreach (MonoBehaviour fresh in self.replaced.Values)
            {
                fresh.Tell("OnValidate");
                fresh.Settle();
            }
        }

        public static IEnumerable<IDictionary> StaticTables()
        {
            return Tables.Select(field => (IDictionary)field.GetValue(null));
        }

        static void ForgetStatics()
        {
            foreach (IDictionary table in StaticTables())
                table.Clear();
        }

        /// <summary>What a scene's file would hold of a value, as text.</summary>
        public static string Saved(object value)
        {
            if (value is GameObject)
                return string.Concat(((GameObject)value).components.Select(SavedFields));
            if (value is Matrix4x4)
                return Saved(((Matrix4x4)value).cells);
            if (value is IList)
                return "[" + string.Join(", ", ((IList)value).Cast<object>().Select(Saved)) + "]";
            if (value == null || value is Object)
                return value as Object == null ? "none" : "object " + value.GetHashCode();
            return value is string || value.GetType().IsPrimitive || value is Enum ? value.ToString() : SavedFields(value);
        }

        static string SavedFields(object owner)
        {
            return string.Concat(new Serializer().FieldsOf(owner.GetType()).Select(field => field.Name + ": " + Saved(field.GetValue(owner)) + "\n"));
        }
    }
}
