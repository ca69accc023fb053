// A stand-in for UnityEngine: its attributes, its small types and its static classes.
using System;
using System.Linq;

namespace UnityEngine
{
    public class SerializeField : Attribute { }
    public class HideInInspector : Attribute { }
    public class ExecuteAlways : Attribute { }
    public class DisallowMultipleComponent : Attribute { }
    public class RequireComponent : Attribute { public RequireComponent(Type type) { } }
    public class RangeAttribute : Attribute { public RangeAttribute(float min, float max) { } }
    public class InspectorNameAttribute : Attribute { public InspectorNameAttribute(string name) { } }
    public class TextAreaAttribute : Attribute { public TextAreaAttribute(int min, int max) { } }
    public class HeaderAttribute : Attribute { public HeaderAttribute(string text) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }

    public struct Vector2 { public float x, y; public Vector2(float x, float y) { this.x = x; this.y = y; } }
    public struct Vector2Int { public int x, y; public Vector2Int(int x, int y) { this.x = x; this.y = y; } }
    public struct Rect { public float width, height; }
    public struct Vector4
    {
        public float x, y, z, w;
        public Vector4(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }
        public static implicit operator Vector4(Vector2 v) { return new Vector4(v.x, v.y, 0, 0); }
        public bool Equals(Vector4 v) { return x == v.x && y == v.y && z == v.z && w == v.w; }
    }
    public struct Color
    {
        public float r, g, b, a;
        public Color(float r, float g, float b, float a = 1) { this.r = r; this.g = g; this.b = b; this.a = a; }
    }

    public struct Matrix4x4
    {
        public float[] cells; // row by row
        public Matrix4x4(params float[] threeRows) { cells = threeRows.Concat(new float[] { 0, 0, 0, 1 }).ToArray(); }
        public static Matrix4x4 identity { get { return new Matrix4x4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0); } }
        public Vector4 GetRow(int i) { return new Vector4(cells[4 * i], cells[4 * i + 1], cells[4 * i + 2], cells[4 * i + 3]); }
        public static Matrix4x4 operator *(Matrix4x4 a, Matrix4x4 b)
        {
            return new Matrix4x4(Enumerable.Range(0, 12).Select(
                i => Enumerable.Range(0, 4).Sum(k => a.cells[i / 4 * 4 + k] * b.cells[4 * k + i % 4])).ToArray());
        }
    }

    public static class Time { public static double timeAsDouble; }
    public static class SystemInfo { public static int maxTextureSize = 4096; }

    public static class Application
    {
        public static bool isPlaying = true;
        public static bool IsPlaying(Object which) { return isPlaying; }
    }

    public static class Debug
    {
        public static string warnings = "";
        public static void LogWarning(object message, Object context) { warnings += message + "\n"; }
    }
}
