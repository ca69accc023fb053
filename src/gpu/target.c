#include "gpu/target.h"

#include "mesh/view.h"

#include <epoxy/gl.h>

static void attach_samples(const gpu_target *target, GLuint texture, GLenum format, GLenum place)
{
    glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, texture);
    glTexImage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, VIEW_SAMPLES, format, target->width,
                            target->height, GL_TRUE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, place, GL_TEXTURE_2D_MULTISAMPLE, texture, 0);
}

void target_prepare(gpu_target *target, int width, int height, bool multisampled)
{
    width = width < GPU_TILE_SIDE ? width : GPU_TILE_SIDE;
    height = height < GPU_TILE_SIDE ? height : GPU_TILE_SIDE;
    if (target->width == width && target->height == height && target->multisampled >= multisampled)
        return;
    if (!target->picture) {
        glGenFramebuffers(1, &target->picture);
        glGenRenderbuffers(1, &target->picture_bytes);
        glGenFramebuffers(1, &target->samples);
        glGenTextures(1, &target->sample_colors);
        glGenTextures(1, &target->sample_depths);
    }
    target->width = width;
    target->height = height;
    target->multisampled = multisampled;

    glBindFramebuffer(GL_FRAMEBUFFER, target->picture);
    glBindRenderbuffer(GL_RENDERBUFFER, target->picture_bytes);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                              target->picture_bytes);
    if (multisampled) {
        // Bytes would lose the colour of faint pixels, which are still premultiplied here.
        glBindFramebuffer(GL_FRAMEBUFFER, target->samples);
        attach_samples(target, target->sample_colors, GL_RGBA16F, GL_COLOR_ATTACHMENT0);
        attach_samples(target, target->sample_depths, GL_DEPTH_COMPONENT32F, GL_DEPTH_ATTACHMENT);
    }
}

// The last pass draws upside down, so that rows arrive in the image's order.
void target_read(gpu_tile tile, uint8_t *picture, size_t stride, int height, int channels)
{
    uint8_t *corner =
        picture + (height - tile.y - tile.height) * stride + (size_t)tile.x * channels;
    GLenum format = channels == 1 ? GL_RED : GL_RGBA;
    bool at_once = stride % channels == 0;
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glPixelStorei(GL_PACK_ROW_LENGTH, (GLint)(stride / channels));
    for (int y = 0; y < (at_once ? 1 : tile.height); y++)
        glReadPixels(0, y, tile.width, at_once ? tile.height : 1, format, GL_UNSIGNED_BYTE,
                     corner + y * stride);
}
