// Through WGL, whose contexts each need a window, though it is never shown. `display` is the
// window's device context, and `draw` the window.
#include "os/gl_context.h"

#include "os/windows/win32.h"

// Not libepoxy's header: its wrappers of these calls need a DLL's set-up for each thread.
#include <GL/gl.h>
#include <GL/wglext.h>

static bool make_current(const gl_context *next)
{
    return wglMakeCurrent(next->display, next->context);
}

static gl_context current_context(void)
{
    return (gl_context){.display = wglGetCurrentDC(), .context = wglGetCurrentContext()};
}

static bool choose_pixel_format(HDC device)
{
    PIXELFORMATDESCRIPTOR format = {.nSize = sizeof format,
                                    .nVersion = 1,
                                    .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL,
                                    .iPixelType = PFD_TYPE_RGBA,
                                    .cColorBits = 32};
    return SetPixelFormat(device, ChoosePixelFormat(device, &format), &format);
}

// Only an old kind of context can find the function that makes a modern one.
static HGLRC create_core_context(HDC device)
{
    static const int wanted[] = {WGL_CONTEXT_MAJOR_VERSION_ARB,
                                 3,
                                 WGL_CONTEXT_MINOR_VERSION_ARB,
                                 3,
                                 WGL_CONTEXT_PROFILE_MASK_ARB,
                                 WGL_CONTEXT_CORE_PROFILE_BIT_ARB,
                                 0};
    gl_context before = current_context(),
               old = {.display = device, .context = wglCreateContext(device)};
    if (!old.context)
        return NULL;
    void (*found)(void) =
        make_current(&old) ? (void (*)(void))wglGetProcAddress("wglCreateContextAttribsARB") : NULL;
    HGLRC core = found ? ((PFNWGLCREATECONTEXTATTRIBSARBPROC)found)(device, NULL, wanted) : NULL;
    make_current(&before);
    wglDeleteContext(old.context);
    return core;
}

bool context_create(gl_context *own, sumi_error *error)
{
    HWND window =
        CreateWindowExW(0, L"STATIC", L"sumi", WS_POPUP, 0, 0, 1, 1, NULL, NULL, NULL, NULL);
    *own = (gl_context){.display = window ? GetDC(window) : NULL, .draw = window};
    if (own->display && choose_pixel_format(own->display))
        own->context = create_core_context(own->display);
    if (own->context)
        return true;
    context_destroy(own);
    return fail_as(error, SUMI_ERROR_UNSUPPORTED,
                   "found no driver for OpenGL 3.3; drawing on the CPU needs none");
}

void context_destroy(gl_context *own)
{
    if (own->context)
        wglDeleteContext(own->context);
    if (own->display)
        ReleaseDC(own->draw, own->display);
    if (own->draw)
        DestroyWindow(own->draw);
    *own = (gl_context){0};
}

bool context_enter(const gl_context *own, gl_context *before, sumi_error *error)
{
    *before = current_context();
    return make_current(own) ||
           fail_as(error, SUMI_ERROR_UNSUPPORTED,
                   "cannot use the OpenGL context on this thread (error 0x%lx)", GetLastError());
}

void context_leave(const gl_context *own, const gl_context *before)
{
    (void)own;
    make_current(before);
}
