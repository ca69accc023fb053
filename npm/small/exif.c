// libexif without its readers of camera makers' notes. sumi reads only the orientation.
#include <libexif/exif-data.h>

// The first says that a note is not that maker's, so the second is never called.
#define NO_NOTES_OF(maker, ...)                                                         \
    int exif_mnote_data_##maker##_identify(const ExifData *, const ExifEntry *);        \
    ExifMnoteData *exif_mnote_data_##maker##_new(__VA_ARGS__);                          \
    int exif_mnote_data_##maker##_identify(const ExifData *data, const ExifEntry *note) \
    {                                                                                   \
        return 0;                                                                       \
    }                                                                                   \
    ExifMnoteData *exif_mnote_data_##maker##_new(__VA_ARGS__)                           \
    {                                                                                   \
        return 0;                                                                       \
    }

#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters): the signatures are libexif's
NO_NOTES_OF(apple, ExifMem *memory)
NO_NOTES_OF(canon, ExifMem *memory, ExifDataOption options)
NO_NOTES_OF(fuji, ExifMem *memory)
NO_NOTES_OF(olympus, ExifMem *memory)
NO_NOTES_OF(pentax, ExifMem *memory)
// NOLINTEND(misc-unused-parameters)
