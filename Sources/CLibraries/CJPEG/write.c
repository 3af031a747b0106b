#include "CJPEG.h"

#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

typedef struct {
  struct jpeg_compress_struct jpeg;
  struct jpeg_error_mgr errors;
  struct jpeg_destination_mgr destination;
  jmp_buf escape;
  void *context;
  void (*write)(void *, const uint8_t *, size_t);
  JOCTET buffer[1 << 14];
} job;

static void fail(j_common_ptr jpeg) { longjmp(((job *)jpeg->client_data)->escape, 1); }

static void say_nothing(j_common_ptr jpeg) { (void)jpeg; }

static void rewind_buffer(j_compress_ptr jpeg) {
  job *work = jpeg->client_data;
  work->destination.next_output_byte = work->buffer;
  work->destination.free_in_buffer = sizeof work->buffer;
}

// Here libjpeg may not have brought free_in_buffer up to date.
static boolean send_buffer(j_compress_ptr jpeg) {
  job *work = jpeg->client_data;
  work->write(work->context, work->buffer, sizeof work->buffer);
  rewind_buffer(jpeg);
  return TRUE;
}

static void send_rest(j_compress_ptr jpeg) {
  job *work = jpeg->client_data;
  work->write(work->context, work->buffer, sizeof work->buffer - work->destination.free_in_buffer);
}

static bool compress(job *work, const uint32_t *pixels, uint32_t width, uint32_t height, int quality) {
  if (setjmp(work->escape) != 0) return false;
  j_compress_ptr jpeg = &work->jpeg;
  jpeg_create_compress(jpeg);
  jpeg->dest = &work->destination;
  jpeg->image_width = width;
  jpeg->image_height = height;
  jpeg->input_components = 4;
  jpeg->in_color_space = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? JCS_EXT_BGRX : JCS_EXT_XRGB;
  jpeg_set_defaults(jpeg);
  jpeg_set_quality(jpeg, quality, TRUE);
  jpeg->optimize_coding = TRUE;
  // Colour at half the resolution would fray the edges of squares and arrows.
  jpeg->comp_info[0].h_samp_factor = jpeg->comp_info[0].v_samp_factor = 1;
  jpeg_start_compress(jpeg, TRUE);
  while (jpeg->next_scanline < height) {
    JSAMPROW row = (JSAMPROW)(pixels + (size_t)jpeg->next_scanline * width);
    jpeg_write_scanlines(jpeg, &row, 1);
  }
  jpeg_finish_compress(jpeg);
  return true;
}

bool pgn2gif_jpeg_write(const uint32_t *pixels, uint32_t width, uint32_t height, int quality, void *context,
                        void (*write)(void *, const uint8_t *, size_t)) {
  job work = {.context = context, .write = write};
  work.jpeg.err = jpeg_std_error(&work.errors);
  work.jpeg.client_data = &work;
  work.errors.error_exit = fail;
  work.errors.output_message = say_nothing;
  work.destination.init_destination = rewind_buffer;
  work.destination.empty_output_buffer = send_buffer;
  work.destination.term_destination = send_rest;
  bool succeeded = compress(&work, pixels, width, height, quality);
  jpeg_destroy_compress(&work.jpeg);
  return succeeded;
}
