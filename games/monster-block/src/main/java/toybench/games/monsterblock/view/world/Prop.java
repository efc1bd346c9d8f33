package toybench.games.monsterblock.view.world;

import java.util.Locale;

/** The ready-made scenery. Cars face +X, and the rest +Z; each stands on its origin. */
enum Prop {
  CAR_RED,
  CAR_BLUE,
  CAR_CREAM,
  CAR_TEAL,
  CAR_TRIPO,
  TREE_ROUND,
  TREE_TALL,
  TREE_BUSH,
  LAMP,
  SIGN_HOTEL,
  SIGN_NOODS,
  SIGN_TRIPO,
  SCULPTURE_TRIPO,
  WORKSHOP_TRIPO,
  ROOF_TANK,
  ROOF_VENT,
  ROOF_ANTENNA,
  ROOF_HUT;

  String file() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-') + ".glb";
  }
}
