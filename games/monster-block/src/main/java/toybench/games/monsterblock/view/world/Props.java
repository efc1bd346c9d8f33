package toybench.games.monsterblock.view.world;

import java.util.EnumMap;
import java.util.Map;
import toybench.engine.model.Bounds;
import toybench.engine.model.Model;
import toybench.engine.model.Pose;
import toybench.engine.model.gltf.GlbReader;
import toybench.ui.three.ModelView;

/** Loads each prop once, when it is first wanted. Any thread may ask for a model. */
final class Props {
  private static final String FOLDER = "/toybench/games/monsterblock/models/";

  private final Map<Prop, Model> models = new EnumMap<>(Prop.class);
  private final Map<Prop, ModelView> views = new EnumMap<>(Prop.class);

  synchronized Model model(Prop prop) {
    return models.computeIfAbsent(prop, Props::read);
  }

  Bounds bounds(Prop prop) {
    return new Pose(model(prop)).bounds();
  }

  /** A new view, which shares its mesh with the others of that prop. */
  ModelView view(Prop prop) {
    return views.computeIfAbsent(prop, _ -> new ModelView(model(prop))).copy();
  }

  private static Model read(Prop prop) {
    return GlbReader.builtIn(Props.class, FOLDER + prop.file());
  }
}
