#include "gpu/program.h"

#include <epoxy/gl.h>
#include <string.h>

unsigned link_program(const char *vertex, const char *fragment, sumi_error *error)
{
    GLuint program = glCreateProgram();
    char log[512] = "";
    GLint done = true;
    for (int i = 0; done && i < 2; i++) {
        GLuint stage = glCreateShader(i ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        glShaderSource(stage, 1, i ? &fragment : &vertex, NULL);
        glCompileShader(stage);
        glGetShaderiv(stage, GL_COMPILE_STATUS, &done);
        glGetShaderInfoLog(stage, sizeof log, NULL, log);
        glAttachShader(program, stage);
        glDeleteShader(stage);
    }
    if (done) {
        glLinkProgram(program);
        glGetProgramiv(program, GL_LINK_STATUS, &done);
        glGetProgramInfoLog(program, sizeof log, NULL, log);
    }
    if (done)
        return program;
    glDeleteProgram(program);
    for (char *end = log; (end = strchr(end, '\n'));)
        *end = ' ';
    fail_as(error, SUMI_ERROR_UNSUPPORTED, "the OpenGL driver refused the shader: %s", log);
    return 0;
}
