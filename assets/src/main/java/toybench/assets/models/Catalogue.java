package toybench.assets.models;

import java.util.List;
import java.util.stream.Stream;
import toybench.assets.models.bisonlaunch.CandyLand;
import toybench.assets.models.monsterblock.Bolt;
import toybench.assets.models.monsterblock.Bongo;
import toybench.assets.models.monsterblock.Munch;
import toybench.assets.models.monsterblock.RoofDetails;
import toybench.assets.models.monsterblock.RoofSigns;
import toybench.assets.models.monsterblock.StreetLamp;
import toybench.assets.models.monsterblock.ToyCar;
import toybench.assets.models.monsterblock.Trees;
import toybench.assets.models.monsterblock.TripoSculpture;
import toybench.assets.models.monsterblock.TripoWorkshop;
import toybench.assets.models.mousehouse.ToyMouse;
import toybench.assets.models.oddarms.Toy;
import toybench.assets.models.oddarms.arms.Arms;
import toybench.assets.models.oddarms.heroes.Heroes;
import toybench.assets.models.oddarms.props.Props;
import toybench.assets.models.volleyball.Equipment;
import toybench.assets.models.volleyball.Sportswoman;
import toybench.engine.BadInputException;

/** Everything that is baked. A line here puts a model in the bake, the sheet and the tests. */
public final class Catalogue {
  private static final String MONSTER_BLOCK =
      "games/monster-block/src/main/resources/toybench/games/monsterblock/";
  private static final String MONSTERS = MONSTER_BLOCK + "content/models/";
  private static final String FACES = MONSTER_BLOCK + "content/portraits/";
  private static final String PROPS = MONSTER_BLOCK + "models/";
  private static final String MICE =
      "games/mouse-house/src/main/resources/toybench/games/mousehouse/models/";
  private static final String GYM =
      "games/ragdoll-volleyball/src/main/resources/toybench/games/ragdollvolleyball/models/";

  /** When an idling monster turns its head toward the camera, in seconds. */
  private static final float GLANCE = 1.4f;

  private static final List<ModelSource> MONSTER_BLOCK_MODELS =
      List.of(
          new ModelSource(MONSTERS, "monster-animated", Munch::animated),
          new ModelSource(MONSTERS, "bongo-animated", Bongo::animated),
          new ModelSource(MONSTERS, "bolt-animated", Bolt::animated),
          new ModelSource(MONSTERS, "monster", Munch::still),
          new ModelSource(PROPS, "car-red", ToyCar::red),
          new ModelSource(PROPS, "car-blue", ToyCar::blue),
          new ModelSource(PROPS, "car-cream", ToyCar::cream),
          new ModelSource(PROPS, "car-teal", ToyCar::teal),
          new ModelSource(PROPS, "car-tripo", ToyCar::tripo),
          new ModelSource(PROPS, "tree-round", Trees::round),
          new ModelSource(PROPS, "tree-tall", Trees::tall),
          new ModelSource(PROPS, "tree-bush", Trees::bush),
          new ModelSource(PROPS, "lamp", StreetLamp::model),
          new ModelSource(PROPS, "sign-hotel", RoofSigns::hotel),
          new ModelSource(PROPS, "sign-noods", RoofSigns::noods),
          new ModelSource(PROPS, "sign-tripo", RoofSigns::tripo),
          new ModelSource(PROPS, "sculpture-tripo", TripoSculpture::model),
          new ModelSource(PROPS, "workshop-tripo", TripoWorkshop::model),
          new ModelSource(PROPS, "roof-tank", RoofDetails::tank),
          new ModelSource(PROPS, "roof-vent", RoofDetails::vent),
          new ModelSource(PROPS, "roof-antenna", RoofDetails::antenna),
          new ModelSource(PROPS, "roof-hut", RoofDetails::hut));

  private static final List<ModelSource> MOUSE_HOUSE_MODELS =
      List.of(
          new ModelSource(MICE, "mouse", ToyMouse::player),
          new ModelSource(MICE, "mouse-ghost", ToyMouse::ghost));

  private static final List<ModelSource> VOLLEYBALL_MODELS =
      List.of(
          new ModelSource(GYM, "athlete-left", Sportswoman::coral),
          new ModelSource(GYM, "athlete-right", Sportswoman::violet),
          new ModelSource(GYM, "volleyball", Equipment::ball),
          new ModelSource(GYM, "gym-sign", Equipment::sign));

  public static final List<ModelSource> MODELS =
      Stream.concat(
              Stream.of(MONSTER_BLOCK_MODELS, MOUSE_HOUSE_MODELS, CandyLand.ALL, VOLLEYBALL_MODELS)
                  .flatMap(List::stream),
              Stream.of(Heroes.ALL, Arms.ALL, Props.ALL)
                  .flatMap(List::stream)
                  .flatMap(Toy::sources))
          .toList();

  public static final List<Portrait> PORTRAITS =
      List.of(
          new Portrait(FACES + "munch.png", Munch::animated, GLANCE, 1.8),
          new Portrait(FACES + "bongo.png", Bongo::animated, GLANCE, 1.5),
          new Portrait(FACES + "bolt.png", Bolt::animated, GLANCE, 1.55));

  private Catalogue() {}

  public static ModelSource named(String name) {
    return MODELS.stream()
        .filter(source -> source.name().equals(name))
        .findFirst()
        .orElseThrow(
            () -> new BadInputException("No model is named " + name + ". There are: " + MODELS));
  }
}
