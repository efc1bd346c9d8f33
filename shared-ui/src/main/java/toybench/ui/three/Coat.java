package toybench.ui.three;

import java.util.Arrays;
import java.util.Map;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import toybench.engine.model.Pixels;
import toybench.engine.model.Surface;

/** A surface as a JavaFX material. The material is shared, so fading works on a copy. */
record Coat(PhongMaterial material, boolean seeThrough) {
  private static final double BRIGHTEST_HIGHLIGHT = 0.5;

  /** Makes the material, adding its texture to {@code images} for other surfaces to share. */
  static Coat of(Surface surface, Map<Pixels, Image> images) {
    int tint = surface.tint();
    double alpha = (tint >>> 24) / 255.0;
    PhongMaterial material =
        new PhongMaterial(
            thinned(Color.rgb(tint >> 16 & 0xff, tint >> 8 & 0xff, tint & 0xff), alpha));
    double gloss = Math.clamp(surface.gloss(), 0, 1);
    if (gloss > 0) {
      material.setSpecularColor(Color.gray(BRIGHTEST_HIGHLIGHT * gloss * gloss));
      material.setSpecularPower(8 + 56 * gloss * gloss);
    }
    boolean seeThrough = hasAlpha(tint);
    Pixels texture = surface.texture();
    if (texture != null) {
      material.setDiffuseMap(images.computeIfAbsent(texture, Coat::image));
      seeThrough |= Arrays.stream(texture.argb()).anyMatch(Coat::hasAlpha);
    }
    return new Coat(material, seeThrough);
  }

  /** Makes {@code target} look like this coat at an opacity. */
  void fade(PhongMaterial target, double opacity) {
    target.setDiffuseMap(material.getDiffuseMap());
    target.setDiffuseColor(thinned(material.getDiffuseColor(), opacity));
    Color highlight = material.getSpecularColor();
    if (highlight != null) {
      // JavaFX adds highlights at full strength whatever the alpha.
      target.setSpecularColor(Color.gray(highlight.getRed() * opacity));
      target.setSpecularPower(material.getSpecularPower());
    }
  }

  /** JavaFX blends meshes as premultiplied but does not premultiply, so alpha alone would glow. */
  private static Color thinned(Color colour, double opacity) {
    return Color.color(
        colour.getRed() * opacity,
        colour.getGreen() * opacity,
        colour.getBlue() * opacity,
        colour.getOpacity() * opacity);
  }

  private static boolean hasAlpha(int argb) {
    return argb >>> 24 != 0xff;
  }

  private static Image image(Pixels pixels) {
    int width = pixels.width();
    WritableImage image = new WritableImage(width, pixels.height());
    image
        .getPixelWriter()
        .setPixels(
            0,
            0,
            width,
            pixels.height(),
            PixelFormat.getIntArgbInstance(),
            pixels.argb(),
            0,
            width);
    return image;
  }
}
