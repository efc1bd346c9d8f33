package toybench.ui.three;

import java.util.IdentityHashMap;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.paint.Material;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;

/**
 * Lights a model, or any of its copies, from within: the flash of a hit. Use one for each model.
 */
public final class Glare {
  private final WritableImage light = new WritableImage(1, 1);
  private final IdentityHashMap<Material, Material> glaring = new IdentityHashMap<>();
  private final IdentityHashMap<Material, Material> plain = new IdentityHashMap<>();

  public Glare(Color colour) {
    light.getPixelWriter().setColor(0, 0, colour);
  }

  public void set(ModelView view, boolean on) {
    List<Node> layers = ((Group) view.node()).getChildren();
    for (int i = 0; i < layers.size(); i++) {
      MeshView layer = (MeshView) layers.get(i);
      Material usual = plain.getOrDefault(layer.getMaterial(), layer.getMaterial());
      layer.setMaterial(on ? glaring((PhongMaterial) usual) : usual);
    }
  }

  private Material glaring(PhongMaterial usual) {
    // Glass would turn solid, and hide what is behind it.
    if (!usual.getDiffuseColor().isOpaque()) {
      return usual;
    }
    Material made = glaring.get(usual);
    if (made == null) {
      made = new PhongMaterial(usual.getDiffuseColor(), usual.getDiffuseMap(), null, null, light);
      glaring.put(usual, made);
      plain.put(made, usual);
    }
    return made;
  }
}
