#include "peer.h"

#include <cmath>
#include <cstdlib>
#include <msdfgen.h>

using namespace msdfgen;

static Shape shape_of(const outline *glyph)
{
    Shape shape;
    for (int i = 0; i < glyph->curves.count; i++) {
        const curve &each = glyph->curves.items[i];
        Point2 at[4];
        for (int k = 0; k <= each.degree; k++)
            at[k] = Point2(each.at[k].x, each.at[k].y);
        Contour &contour = each.opens ? shape.addContour() : shape.contours.back();
        contour.addEdge(each.degree == 1   ? EdgeHolder(at[0], at[1])
                        : each.degree == 2 ? EdgeHolder(at[0], at[1], at[2])
                                           : EdgeHolder(at[0], at[1], at[2], at[3]));
    }
    return shape;
}

void msdfgen_generate(const outline *glyph, const mtsdf_desc *desc, bool overlaps, mtsdf *field)
{
    Shape shape = shape_of(glyph);
    shape.normalize();
    edgeColoringSimple(shape, 3);
    Shape::Bounds box = shape.getBounds(desc->margin);
    double scale = desc->resolution;
    double left = std::floor(box.l * scale), bottom = std::floor(box.b * scale);
    int width = int(std::ceil(box.r * scale) - left),
        height = int(std::ceil(box.t * scale) - bottom);
    auto *texels = static_cast<mtsdf_texel *>(std::calloc(width * height, sizeof(mtsdf_texel)));
    *field = {texels, width, height, scale, {-left - 0.5, -bottom - 0.5}};

    BitmapSection<float, 4> output(texels->sharp, width, height);
    SDFTransformation frame(Projection(scale, Vector2(-left, -bottom) / scale),
                            Range(2 * desc->margin));
    MSDFGeneratorConfig config(overlaps, ErrorCorrectionConfig(ErrorCorrectionConfig::DISABLED));
    generateMTSDF(output, shape, frame, config);
    distanceSignCorrection(output, shape, frame);
    config.errorCorrection = ErrorCorrectionConfig(ErrorCorrectionConfig::EDGE_PRIORITY,
                                                   ErrorCorrectionConfig::DO_NOT_CHECK_DISTANCE);
    msdfErrorCorrection(output, shape, frame, config);
    for (int i = 0; i < 4 * width * height; i++)
        output.pixels[i] = float((output.pixels[i] - 0.5) * 2 * desc->margin * scale);
}
