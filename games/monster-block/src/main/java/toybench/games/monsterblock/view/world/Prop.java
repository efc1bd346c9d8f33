package toybench.games.monsterblock.view.world;

import java.util.Locale;
import toybench.games.monsterblock.rules.Livery;
import toybench.games.monsterblock.rules.Look;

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

  static Prop of(Livery livery) {
    return switch (livery) {
      case RED -> CAR_RED;
      case BLUE -> CAR_BLUE;
      case CREAM -> CAR_CREAM;
      case TEAL -> CAR_TEAL;
      case TRIPO -> CAR_TRIPO;
    };
  }

  static Prop of(Look.Sign sign) {
    return switch (sign) {
      case HOTEL -> SIGN_HOTEL;
      case NOODS -> SIGN_NOODS;
      case TRIPO -> SIGN_TRIPO;
      case SCULPTURE -> SCULPTURE_TRIPO;
    };
  }

  String file() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-') + ".glb";
  }
}
