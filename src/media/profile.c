// From a file's own colours to sRGB: a phone's Display P3, a print shop's CMYK.
#include "media/decode.h"

#include <lcms2.h>

// NULL if the file's profile is damaged, or does not suit its pixels.
static cmsHTRANSFORM create_transform(const decoding *job)
{
    cmsHPROFILE own = cmsOpenProfileFromMem(job->profile.bytes, job->profile.size);
    if (!own)
        return NULL;
    bool grey = cmsGetColorSpace(own) == cmsSigGrayData;
    cmsUInt32Number layout = job->cmyk ? TYPE_CMYK_8_REV
                             : grey    ? TYPE_GRAY_8 | EXTRA_SH(3)
                                       : TYPE_RGBA_8;
    // A table made beforehand would be faster, but is visibly off where inks pass sRGB's edge.
    cmsUInt32Number flags = job->cmyk ? cmsFLAGS_NOOPTIMIZE : 0;
    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    cmsHTRANSFORM transform =
        srgb ? cmsCreateTransform(own, layout, srgb, TYPE_RGBA_8, INTENT_PERCEPTUAL, flags) : NULL;
    cmsCloseProfile(own);
    if (srgb)
        cmsCloseProfile(srgb);
    return transform;
}

void convert_to_srgb(decoding *job)
{
    uint8_t *rgba = job->pixels.rgba;
    size_t count = (size_t)job->pixels.width * job->pixels.height;
    cmsHTRANSFORM transform = job->profile.size ? create_transform(job) : NULL;
    if (transform) {
        cmsDoTransform(transform, rgba, rgba, count); // leaves the fourth byte
        cmsDeleteTransform(transform);
    }
    for (uint8_t *pixel = rgba; job->cmyk && pixel < rgba + 4 * count; pixel += 4) {
        for (int i = 0; !transform && i < 3; i++)
            pixel[i] = (uint8_t)((pixel[i] * pixel[3] + 127) / 255);
        pixel[3] = 0xff;
    }
}
