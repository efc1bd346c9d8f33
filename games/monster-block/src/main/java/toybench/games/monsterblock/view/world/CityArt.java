package toybench.games.monsterblock.view.world;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.Supplier;
import org.joml.Matrix4f;
import toybench.engine.content.Content;
import toybench.engine.model.Model;
import toybench.engine.scene.Item;
import toybench.engine.scene.SceneLevel;
import toybench.games.monsterblock.editing.CityFormat;
import toybench.games.monsterblock.editing.Thing;
import toybench.games.monsterblock.rules.CitySpec;
import toybench.games.monsterblock.rules.Layout;
import toybench.games.monsterblock.rules.Livery;
import toybench.games.monsterblock.rules.MonsterSpec;
import toybench.games.monsterblock.rules.Rig;
import toybench.games.monsterblock.rules.Tuning;
import toybench.ui.game.SceneArt;
import toybench.ui.three.Assembly;

/** The game's own buildings, cars, monster and streets, for the level editor. */
public final class CityArt implements SceneArt {
  /**
   * The editor tests depth on the ground too, so each coat of paint lies this far over the last.
   */
  private static final double COAT = 0.012;

  /** Far more than a city shows at once; a drag makes a new size in every frame. */
  private static final int MOST_KEPT = 400;

  private record Building(long block, CitySpec.House atOrigin) {}

  private final Content content;
  private final Tuning tuning;
  private final Props props = new Props();
  private final Architect architect;
  private final SequencedMap<Object, Model> kept = new LinkedHashMap<>();

  public CityArt(Content content) {
    this.content = content;
    tuning = content.get(Tuning.KIND);
    architect = new Architect(props, tuning.building());
  }

  @Override
  public Model figure(SceneLevel level, Item item) {
    return switch (Thing.of(item)) {
      case BUILDING -> building(new Building(CityFormat.block(level), Thing.house(item).at(0, 0)));
      case CAR -> car(Thing.car(item).livery());
      case START -> player();
    };
  }

  @Override
  public List<Model> backdrop(SceneLevel level) {
    Layout layout = CityFormat.city(level).layout(tuning);
    List<Model> models = new ArrayList<>();
    models.add(keep(tuning.city(), () -> Slab.model(tuning.city(), COAT)));
    Planting planting = Planting.of(layout);
    for (List<Planting.Plant> plants : List.of(planting.verge(), planting.lots())) {
      if (!plants.isEmpty()) {
        models.add(keep(plants, () -> Planting.model(plants, props)));
      }
    }
    Grounds grounds = Grounds.of(layout);
    if (!grounds.isEmpty()) {
      Matrix4f sunk = new Matrix4f().translation(0, (float) (-4 * COAT), 0);
      models.add(keep(grounds, () -> new Assembly().add(grounds.model(COAT), sunk).model()));
    }
    return models;
  }

  @Override
  public Model player() {
    MonsterSpec monster = MonsterSpec.usual(content);
    return keep(
        monster,
        () -> {
          Figure figure = new Figure(Rig.of(monster, content).orElse(null));
          Matrix4f fit = new Matrix4f();
          figure.fit(fit, monster.height());
          return new Assembly().add(Assembly.frozen(figure.view().pose()), fit).model();
        });
  }

  @Override
  public int sky() {
    return Paint.TABLE;
  }

  private Model building(Building building) {
    return keep(
        building,
        () -> {
          CitySpec.House house = building.atOrigin();
          Design design =
              Design.of(house.plot(0, Layout.of(building.block(), tuning)), house.look());
          return architect.building(design, design.plot().hitPoints());
        });
  }

  /** The models face +X. */
  private Model car(Livery livery) {
    Matrix4f turned = new Matrix4f().rotationY((float) (-Math.PI / 2));
    return keep(livery, () -> new Assembly().add(props.model(Prop.of(livery)), turned).model());
  }

  /** Makes a model once, and forgets the one that has gone unused the longest. */
  private synchronized Model keep(Object key, Supplier<Model> make) {
    Model known = kept.get(key);
    Model model = known == null ? make.get() : known;
    kept.putLast(key, model);
    if (kept.size() > MOST_KEPT) {
      kept.pollFirstEntry();
    }
    return model;
  }
}
