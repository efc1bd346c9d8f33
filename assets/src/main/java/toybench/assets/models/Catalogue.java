package toybench.assets.models;

import java.util.List;
import toybench.assets.models.monsterblock.Bolt;
import toybench.assets.models.monsterblock.Bongo;
import toybench.assets.models.monsterblock.Munch;
import toybench.engine.BadInputException;

/** Everything that is baked. A line here puts a model in the bake, the sheet and the tests. */
public final class Catalogue {
  private static final String MONSTER_BLOCK =
      "games/monster-block/src/main/resources/toybench/games/monsterblock/";
  private static final String MONSTERS = MONSTER_BLOCK + "content/models/";
  private static final String FACES = MONSTER_BLOCK + "content/portraits/";

  public static final List<ModelSource> MODELS =
      List.of(
          new ModelSource(MONSTERS, "monster-animated", Munch::animated),
          new ModelSource(MONSTERS, "bongo-animated", Bongo::animated),
          new ModelSource(MONSTERS, "bolt-animated", Bolt::animated),
          new ModelSource(MONSTERS, "monster", Munch::still));

  public static final List<Portrait> PORTRAITS =
      List.of(
          new Portrait(FACES + "munch.png", Munch::animated, 1.6),
          new Portrait(FACES + "bongo.png", Bongo::animated, 1.6),
          new Portrait(FACES + "bolt.png", Bolt::animated, 1.45));

  private Catalogue() {}

  public static ModelSource named(String name) {
    return MODELS.stream()
        .filter(source -> source.name().equals(name))
        .findFirst()
        .orElseThrow(
            () -> new BadInputException("No model is named " + name + ". There are: " + MODELS));
  }
}
