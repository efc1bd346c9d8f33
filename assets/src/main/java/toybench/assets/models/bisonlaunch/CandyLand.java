package toybench.assets.models.bisonlaunch;

import java.util.List;
import toybench.assets.models.ModelSource;

/** Bison Launch's part of the catalogue. */
public final class CandyLand {
  private static final String FOLDER =
      "games/bison-launch/src/main/resources/toybench/games/bisonlaunch/models/";

  public static final List<ModelSource> ALL =
      List.of(
          new ModelSource(FOLDER, "bison", Luchador::model),
          new ModelSource(FOLDER, "glider", Gear::glider),
          new ModelSource(FOLDER, "rocket", Gear::rocket),
          new ModelSource(FOLDER, "bear", GummyBear::bear),
          new ModelSource(FOLDER, "balloon", GummyBear::balloon),
          new ModelSource(FOLDER, "coin", Pickups::coin),
          new ModelSource(FOLDER, "can", Pickups::can),
          new ModelSource(FOLDER, "sweet", Pickups::sweet),
          new ModelSource(FOLDER, "car", PoliceCar::whole),
          new ModelSource(FOLDER, "car-wrecked", PoliceCar::wrecked),
          new ModelSource(FOLDER, "ring", Landmarks::ring),
          new ModelSource(FOLDER, "flag", Landmarks::flag));

  private CandyLand() {}
}
