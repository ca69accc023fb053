// The exported files in the current folder as Unity's assets, found by their GUIDs.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;

namespace UnityEngine
{
    public static class Assets
    {
        static readonly Dictionary<string, Object> loaded = new Dictionary<string, Object>();
        static readonly Dictionary<string, string> Metas =
            Directory.GetFiles(".", "*.meta").ToDictionary(path => Path.GetFileNameWithoutExtension(path), path => File.ReadAllText(path));
        static readonly Dictionary<Type, List<KeyValuePair<string, Object>>> defaults = new Dictionary<Type, List<KeyValuePair<string, Object>>>();

        public static T Load<T>(string file) where T : Object
        {
            if (!loaded.ContainsKey(file))
            {
                string text = File.ReadAllText(file);
                Object asset = file.EndsWith(".shader") ? ReadShader(text) : file.EndsWith(".mat") ? ReadMaterial(text) : (Object)new Texture();
                asset.isAsset = true;
                loaded[file] = asset;
            }
            return (T)loaded[file];
        }

        internal static Shader FindShader(string name)
        {
            return Metas.Keys.Where(file => file.EndsWith(".shader")).Select(Load<Shader>).FirstOrDefault(shader => shader.name == name);
        }

        static Object WithGuid(string guid)
        {
            return Load<Object>(Metas.Single(meta => meta.Value.Contains("\nguid: " + guid)).Key);
        }

        static IEnumerable<KeyValuePair<string, Object>> References(string text)
        {
            return Regex.Matches(text, @"- (\w+):\s+(?:m_Texture: )?\{fileID: \d+, guid: (\w+)").Cast<Match>()
                .Select(match => new KeyValuePair<string, Object>(match.Groups[1].Value, WithGuid(match.Groups[2].Value)));
        }

        static Shader ReadShader(string text)
        {
            var properties = Regex.Matches(text, @"^ *((?:\[.*?\] )*\w+) \(""", RegexOptions.Multiline).Cast<Match>();
            return new Shader(Regex.Match(text, "^Shader \"(.*)\"", RegexOptions.Multiline).Groups[1].Value,
                properties.Select(match => match.Groups[1].Value).ToArray());
        }

        static Material ReadMaterial(string text)
        {
            var material = new Material((Shader)WithGuid(Regex.Match(text, @"m_Shader: .*guid: (\w+)").Groups[1].Value));
            foreach (var texture in References(text))
                material.SetTexture(Shader.PropertyToID(texture.Key), (Texture)texture.Value);
            return material;
        }

        internal static void FillDefaults(MonoBehaviour script)
        {
            if (!defaults.ContainsKey(script.GetType()))
                defaults[script.GetType()] = References(Metas[script.GetType().Name + ".cs"]).ToList();
            foreach (var reference in defaults[script.GetType()])
            {
                FieldInfo field = null;
                for (Type type = script.GetType(); field == null; type = type.BaseType)
                    field = type.GetField(reference.Key, BindingFlags.Instance | BindingFlags.NonPublic | BindingFlags.DeclaredOnly);
                field.SetValue(script, reference.Value);
            }
        }
    }
}
