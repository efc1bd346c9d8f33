package toybench.engine.model.gltf;

import toybench.engine.BadInputException;
import toybench.engine.model.Pixels;

/** Decodes a user's images at their true size. Together they may cost what one model's may. */
public final class ImageBatch {
  private final ImageDecoder decoder;

  public ImageBatch(int longestSide) {
    decoder = new ImageDecoder("the image", longestSide, new Budget());
  }

  /**
   * Decodes a PNG, JPEG or WebP image.
   *
   * @throws BadInputException if it is none, is damaged, or is beyond a limit
   */
  public Pixels decode(byte[] bytes) {
    return decoder.decodeUnshrunk(bytes);
  }
}
