// Through EGL, which lists real GPUs before software.
#include "os/gl_context.h"

#include <dlfcn.h>
#include <epoxy/egl.h>

enum { MOST_DEVICES = 16 };

// libepoxy would end the program at the first call if it found neither.
static bool has_gl_library(void)
{
    void *library = dlopen("libOpenGL.so.0", RTLD_LAZY);
    library = library ? library : dlopen("libGL.so.1", RTLD_LAZY);
    return library && dlclose(library) == 0;
}

// A display is never terminated, since EGL gives all its users in a process the same one.
static bool create_on(gl_context *own, EGLDeviceEXT device)
{
    static const EGLint wanted[] = {EGL_CONTEXT_MAJOR_VERSION,
                                    3,
                                    EGL_CONTEXT_MINOR_VERSION,
                                    3,
                                    EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                    EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                    EGL_NONE};
    *own = (gl_context){eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, NULL),
                        .api = EGL_OPENGL_API};
    EGLenum api = eglQueryAPI();
    if (own->display && eglInitialize(own->display, NULL, NULL) && eglBindAPI(own->api))
        own->context = eglCreateContext(own->display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted);
    eglBindAPI(api);
    return own->context;
}

bool context_create(gl_context *own, sumi_error *error)
{
    EGLDeviceEXT devices[MOST_DEVICES];
    EGLint count = 0;
    if (epoxy_has_egl() && has_gl_library() &&
        epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_device"))
        eglQueryDevicesEXT(MOST_DEVICES, devices, &count);
    for (int i = 0; i < count; i++)
        if (create_on(own, devices[i]))
            return true;
    return fail_as(error, SUMI_ERROR_UNSUPPORTED,
                   "found no driver for OpenGL 3.3 through EGL; drawing on the CPU needs none");
}

void context_destroy(gl_context *own)
{
    if (own->context)
        eglDestroyContext(own->display, own->context);
    *own = (gl_context){0};
}

static bool make_current(const gl_context *next)
{
    return eglBindAPI(next->api) &&
           eglMakeCurrent(next->display, next->draw, next->read, next->context);
}

bool context_enter(const gl_context *own, gl_context *before, sumi_error *error)
{
    *before =
        (gl_context){eglGetCurrentDisplay(), eglGetCurrentContext(), eglGetCurrentSurface(EGL_DRAW),
                     eglGetCurrentSurface(EGL_READ), eglQueryAPI()};
    return make_current(own) ||
           fail_as(error, SUMI_ERROR_UNSUPPORTED,
                   "cannot use the OpenGL context on this thread (EGL error 0x%x)",
                   (unsigned)eglGetError());
}

void context_leave(const gl_context *own, const gl_context *before)
{
    eglMakeCurrent(own->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglBindAPI(before->api);
    if (before->context)
        make_current(before);
}
