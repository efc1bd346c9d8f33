package toybench.engine.model.gltf;

import de.javagl.jgltf.model.AnimationModel.Interpolation;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.MaterialModel;
import de.javagl.jgltf.model.creation.AccessorModels;
import de.javagl.jgltf.model.creation.GltfModelBuilder;
import de.javagl.jgltf.model.creation.ImageModels;
import de.javagl.jgltf.model.creation.MaterialBuilder;
import de.javagl.jgltf.model.creation.MeshPrimitiveBuilder;
import de.javagl.jgltf.model.impl.DefaultAccessorModel;
import de.javagl.jgltf.model.impl.DefaultAnimationModel;
import de.javagl.jgltf.model.impl.DefaultAnimationModel.DefaultChannel;
import de.javagl.jgltf.model.impl.DefaultAnimationModel.DefaultSampler;
import de.javagl.jgltf.model.impl.DefaultMeshModel;
import de.javagl.jgltf.model.impl.DefaultMeshPrimitiveModel;
import de.javagl.jgltf.model.impl.DefaultNodeModel;
import de.javagl.jgltf.model.impl.DefaultSceneModel;
import de.javagl.jgltf.model.impl.DefaultSkinModel;
import de.javagl.jgltf.model.impl.DefaultTextureModel;
import de.javagl.jgltf.model.io.Buffers;
import de.javagl.jgltf.model.io.GltfModelWriter;
import de.javagl.jgltf.model.v2.MaterialModelV2.AlphaMode;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;
import toybench.engine.model.Clip;
import toybench.engine.model.Geometry;
import toybench.engine.model.Model;
import toybench.engine.model.ModelNode;
import toybench.engine.model.Part;
import toybench.engine.model.Pixels;
import toybench.engine.model.Skin;
import toybench.engine.model.Surface;

/** Writes a model as one GLB file, with its skins, clips and textures inside. */
public final class GlbWriter {
  /** The largest 16-bit index is reserved. */
  private static final int MOST_SHORT_INDICES = 65_535;

  private final List<DefaultNodeModel> nodes = new ArrayList<>();
  private final DefaultSceneModel scene = new DefaultSceneModel();
  private final Map<Surface, MaterialModel> materials = new HashMap<>();
  private final Map<Pixels, DefaultTextureModel> textures = new HashMap<>();

  private GlbWriter() {}

  public static byte[] write(Model model) {
    GlbWriter writer = new GlbWriter();
    model.nodes().forEach(writer::addNode);
    model.parts().forEach(writer::addPart);
    GltfModelBuilder builder = GltfModelBuilder.create();
    builder.addSceneModel(writer.scene);
    model.clips().stream()
        .filter(clip -> !clip.channels().isEmpty())
        .forEach(clip -> builder.addAnimationModel(writer.animation(clip)));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      new GltfModelWriter().writeBinary(builder.build(), bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private void addNode(ModelNode source) {
    DefaultNodeModel node = new DefaultNodeModel();
    Quaternionfc turn = source.rotation();
    node.setName(source.name());
    node.setTranslation(floats(source.translation()));
    node.setRotation(new float[] {turn.x(), turn.y(), turn.z(), turn.w()});
    node.setScale(floats(source.scale()));
    if (source.parent() == ModelNode.NO_PARENT) {
      scene.addNode(node);
    } else {
      nodes.get(source.parent()).addChild(node);
    }
    nodes.add(node);
  }

  private void addPart(Part part) {
    DefaultNodeModel node = nodes.get(part.node());
    // A glTF node holds one mesh and one skin, so a further part gets a child of its own.
    if (!node.getMeshModels().isEmpty()) {
      DefaultNodeModel child = new DefaultNodeModel();
      node.addChild(child);
      node = child;
    }
    DefaultMeshModel mesh = new DefaultMeshModel();
    mesh.addMeshPrimitiveModel(primitive(part));
    node.addMeshModel(mesh);
    if (part.skin() != null) {
      node.setSkinModel(skin(part.skin()));
    }
  }

  private DefaultMeshPrimitiveModel primitive(Part part) {
    Geometry geometry = part.geometry();
    MeshPrimitiveBuilder builder =
        MeshPrimitiveBuilder.create()
            .setIndicesAs(
                IntBuffer.wrap(geometry.indices()),
                geometry.vertexCount() <= MOST_SHORT_INDICES
                    ? GltfConstants.GL_UNSIGNED_SHORT
                    : GltfConstants.GL_UNSIGNED_INT)
            .addAttribute("POSITION", accessor("VEC3", geometry.positions()))
            .addAttribute("NORMAL", accessor("VEC3", geometry.normals()))
            .addAttribute("TEXCOORD_0", accessor("VEC2", geometry.uvs()));
    Skin skin = part.skin();
    if (skin != null) {
      ByteBuffer joints = Buffers.castToShortByteBuffer(IntBuffer.wrap(skin.joints()));
      builder.addAttribute(
          "JOINTS_0",
          AccessorModels.create(GltfConstants.GL_UNSIGNED_SHORT, "VEC4", false, joints));
      builder.addAttribute("WEIGHTS_0", accessor("VEC4", skin.weights()));
    }
    DefaultMeshPrimitiveModel primitive = builder.build();
    primitive.setMaterialModel(materials.computeIfAbsent(part.surface(), this::material));
    return primitive;
  }

  private DefaultSkinModel skin(Skin source) {
    DefaultSkinModel skin = new DefaultSkinModel();
    float[] matrices = new float[16 * source.jointNodes().length];
    for (int joint = 0; joint < source.jointNodes().length; joint++) {
      skin.addJoint(nodes.get(source.jointNodes()[joint]));
      source.inverseBinds().get(joint).get(matrices, 16 * joint);
    }
    skin.setInverseBindMatrices(accessor("MAT4", matrices));
    return skin;
  }

  private DefaultAnimationModel animation(Clip clip) {
    DefaultAnimationModel animation = new DefaultAnimationModel();
    animation.setName(clip.name());
    for (Clip.Channel channel : clip.channels()) {
      String type = channel.property() == Clip.Property.ROTATION ? "VEC4" : "VEC3";
      DefaultSampler sampler =
          new DefaultSampler(
              accessor("SCALAR", channel.times()),
              channel.stepped() ? Interpolation.STEP : Interpolation.LINEAR,
              accessor(type, channel.values()));
      String path = channel.property().name().toLowerCase(Locale.ROOT);
      animation.addChannel(new DefaultChannel(sampler, nodes.get(channel.node()), path));
    }
    return animation;
  }

  private MaterialModel material(Surface surface) {
    int tint = surface.tint();
    Pixels texture = surface.texture();
    boolean opaque =
        isOpaque(tint)
            && (texture == null || Arrays.stream(texture.argb()).allMatch(GlbWriter::isOpaque));
    MaterialBuilder builder =
        MaterialBuilder.create()
            .setBaseColorFactor(
                linear(tint >> 16), linear(tint >> 8), linear(tint), (tint >>> 24) / 255f)
            .setMetallicRoughnessFactors(0, 1 - surface.gloss())
            .setAlphaMode(opaque ? AlphaMode.OPAQUE : AlphaMode.BLEND)
            .setDoubleSided(surface.doubleSided());
    if (texture != null) {
      builder.setBaseColorTexture(textures.computeIfAbsent(texture, GlbWriter::texture), null);
    }
    return builder.build();
  }

  private static DefaultTextureModel texture(Pixels pixels) {
    int width = pixels.width();
    BufferedImage image = new BufferedImage(width, pixels.height(), BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, width, pixels.height(), pixels.argb(), 0, width);
    DefaultTextureModel texture = new DefaultTextureModel();
    texture.setImageModel(ImageModels.createFromBufferedImage("texture.png", "image/png", image));
    return texture;
  }

  private static boolean isOpaque(int argb) {
    return argb >>> 24 == 0xFF;
  }

  /** Turns the sRGB channel in the low byte into the linear light that glTF's factors hold. */
  private static float linear(int channel) {
    double level = (channel & 0xFF) / 255.0;
    return (float)
        (level <= 0.04045 ? level / 12.92 : StrictMath.pow((level + 0.055) / 1.055, 2.4));
  }

  private static DefaultAccessorModel accessor(String type, float[] values) {
    ByteBuffer bytes = Buffers.createByteBufferFrom(FloatBuffer.wrap(values));
    return AccessorModels.create(GltfConstants.GL_FLOAT, type, false, bytes);
  }

  private static float[] floats(Vector3fc vector) {
    return new float[] {vector.x(), vector.y(), vector.z()};
  }
}
