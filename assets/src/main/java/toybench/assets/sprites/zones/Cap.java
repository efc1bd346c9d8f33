package toybench.assets.sprites.zones;

/** What lies along the top of a mass. It repeats with the mass's stonework. */
@FunctionalInterface
interface Cap {
  int SHADOW = 0x60100818;
  Cap NONE = (_, _) -> 0;

  /** The colour at a place along it, from three rows above the mass's top to six rows into it. */
  int at(int along, int down);

  /** Grass or moss in six tones, with blades above and a ragged hem. */
  static Cap turf(Ramp ramp, int thickness) {
    String hem = "0122101110122210011012210110";
    String blades = "01020000100021000010000120010000201000010002100010001200";
    return (along, down) -> {
      int end = thickness + digit(hem, along);
      if (down < 0) {
        return -down <= digit(blades, along) ? ramp.at(2 - down) : 0;
      }
      if (down > end) {
        return down == end + 1 ? SHADOW : 0;
      }
      if (down == end) {
        return ramp.at(0);
      }
      int tone =
          down == 0
              ? 5 - digit(blades, along + 1) % 2
              : Math.min(4, end - down + (down == 1 ? 1 : 0));
      return ramp.at(tone);
    };
  }

  /** A soft blanket in four tones, which sags here and there. */
  static Cap snow(Ramp ramp) {
    String sag = "00111222211100000111100011222221100011110000012221100000";
    return (along, down) -> {
      int end = 3 + digit(sag, along);
      if (down < 0) {
        return down == -1 && digit(sag, along + 9) > 0 ? ramp.at(3) : 0;
      }
      if (down > end) {
        return down == end + 1 ? SHADOW : 0;
      }
      return ramp.at(down == 0 ? 3 : end - down);
    };
  }

  /** A bright metal edge over a band that is striped in stretches. */
  static Cap rail(Ramp metal, Ramp paint) {
    return (along, down) -> {
      boolean striped = Math.floorMod(along, Stonework.SIDE) < 56;
      return switch (down) {
        case 0 -> metal.at(7);
        case 1 -> metal.at(6);
        case 2, 3, 4 -> {
          if (striped) {
            yield Math.floorMod(along + down, 8) < 4 ? paint.at(down == 2 ? 1 : 2) : metal.at(1);
          }
          yield metal.at(down == 3 && Math.floorMod(along, 4) > 0 ? 2 : 5);
        }
        case 5 -> metal.at(1);
        case 6 -> SHADOW;
        default -> 0;
      };
    };
  }

  /** Dressed slabs over a row of teeth in another material. */
  static Cap coping(Ramp stone, Ramp teeth) {
    return (along, down) ->
        switch (down) {
          case 0 -> stone.at(7);
          case 1, 2 -> stone.at(Math.floorMod(along, 14) == 13 ? 4 : 6);
          case 3 -> teeth.at(1);
          case 4 -> Math.floorMod(along, 4) < 2 ? teeth.at(2) : teeth.at(0);
          case 5 -> SHADOW;
          default -> 0;
        };
  }

  /** Merlons under snow, which rise above a wall. */
  static Cap battlements(Ramp stone, int snow) {
    return (along, down) -> {
      int place = Math.floorMod(along + 4, 14);
      int top = place < 8 ? -3 : 1;
      if (down < top) {
        return 0;
      }
      if (down == top) {
        return snow;
      }
      return down > 5 ? SHADOW : stone.at(down == 5 || (place == 7 && down < 2) ? 2 : 5);
    };
  }

  private static int digit(String digits, int place) {
    return digits.charAt(Math.floorMod(place, digits.length())) - '0';
  }
}
