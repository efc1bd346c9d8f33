package toybench.engine.model.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static toybench.engine.model.gltf.GlbSketch.png;

import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;
import toybench.engine.model.Part;
import toybench.engine.model.Pixels;

class GlbColourTest {
  private static final int RED = 0xffff0000;
  private static final int GREEN = 0xff00ff00;
  private static final int BLUE = 0xff0000ff;

  private final GlbSketch file = GlbSketch.triangle();

  @Test
  void aMetalShowsItsOwnColourInSrgb() {
    file.material(
        "{pbrMetallicRoughness: {baseColorFactor: [1.0001, 0.2159, 0, 0.5], metallicFactor: 1}}");
    assertThat(part().surface().tint()).isEqualTo(0xffff8000);
  }

  @Test
  void eachCornerFindsItsVertexColourInThePalette() {
    file.attribute("COLOR_0", 3, 1, 0, 0, 0, 1, 0, 0, 0, 1);
    assertThat(cornerColours()).containsExactly(RED, GREEN, BLUE);
  }

  @Test
  void vertexColoursMultiplyATexture() {
    file.textured(png(1, 0xff804020)).attribute("COLOR_0", 3, 1, 0, 0, 0, 1, 0, 0, 0, 1);
    assertThat(cornerColours()).containsExactly(0xff800000, 0xff004000, 0xff000020);
  }

  @Test
  void oneVertexColourIsJustATint() {
    file.material("{}").attribute("COLOR_0", 3, 0, 1, 0, 0, 1, 0, 0, 1, 0);
    assertThat(part().surface().tint()).isEqualTo(GREEN);
    assertThat(part().surface().texture()).isNull();
  }

  @Test
  void alphaCountsOnlyAsTheMaterialSays() {
    file.textured(png(2, 0x40ff0000, 0xc0ff0000));
    assertThat(texture().argb()).containsExactly(RED, RED);
    file.set("/materials/0/alphaMode", "'MASK'");
    assertThat(texture().argb()).containsExactly(0x00ff0000, RED);
    file.set("/materials/0/alphaMode", "'BLEND'");
    assertThat(texture().argb()).containsExactly(0x40ff0000, 0xc0ff0000);
  }

  @Test
  void aBlackMaterialShowsItsEmissiveTexture() {
    file.textured(png(1, GREEN))
        .material(
            """
            {pbrMetallicRoughness: {baseColorFactor: [0, 0, 0, 1]},
             emissiveFactor: [1, 1, 1], emissiveTexture: {index: 0}}\
            """);
    assertThat(texture().argb()).containsExactly(GREEN);
    assertThat(part().surface().tint()).isEqualTo(0xffffffff);
  }

  @Test
  void aTextureTransformScalesThenTurnsThenMoves() {
    file.textured(png(1, RED))
        .set(
            "/materials/0/pbrMetallicRoughness/baseColorTexture/extensions/KHR_texture_transform",
            "{scale: [2, 3], rotation: 1.5707963, offset: [10, 20]}");
    assertThat(part().geometry().uvs())
        .containsExactly(new float[] {10, 20, 10, 18, 13, 20}, within(1e-5f));
  }

  @Test
  void aMirroredTextureRepeatsBesideItsReflection() {
    file.textured(png(2, RED, BLUE)).set("/samplers/0/wrapS", "33648");
    assertThat(texture().argb()).containsExactly(RED, BLUE, BLUE, RED);
    assertThat(part().geometry().uvs()).containsExactly(0, 0, 0.5f, 0, 0, 1);
  }

  @Test
  void pixelArtIsEnlargedToStayCrisp() {
    file.textured(png(2, RED, BLUE)).set("/samplers/0/magFilter", "9728");
    assertThat(texture().width()).isEqualTo(512);
    assertThat(texture().argb()).containsOnly(RED, BLUE);
  }

  @Test
  void aGreyImageKeepsItsBrightness() {
    BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
    grey.getRaster().setSample(0, 0, 0, 0x40);
    file.textured(png(grey));
    assertThat(texture().argb()).containsExactly(0xff404040);
  }

  @Test
  void aLargeImageIsThinned() {
    file.textured(png(4096, new int[4096]));
    assertThat(texture().width()).isEqualTo(2048);
  }

  private Part part() {
    return file.read().parts().getFirst();
  }

  private Pixels texture() {
    return part().surface().texture();
  }

  private int[] cornerColours() {
    float[] uvs = part().geometry().uvs();
    return new int[] {
      Textures.sample(texture(), uvs[0], uvs[1]),
      Textures.sample(texture(), uvs[2], uvs[3]),
      Textures.sample(texture(), uvs[4], uvs[5])
    };
  }
}
