package toybench.assets.sprites.figures;

import static toybench.assets.sprites.figures.Cel.key;
import static toybench.assets.sprites.figures.Form.box;
import static toybench.assets.sprites.figures.Form.disc;
import static toybench.assets.sprites.figures.Form.discs;
import static toybench.assets.sprites.figures.Form.limb;
import static toybench.assets.sprites.figures.Form.oval;
import static toybench.assets.sprites.figures.Form.polygon;
import static toybench.assets.sprites.figures.Form.star;
import static toybench.assets.sprites.figures.Material.GOLD;
import static toybench.assets.sprites.figures.Material.SNOW;
import static toybench.assets.sprites.figures.Material.THUNDER;

/** The sky castle's boss: a crowned thundercloud with a white beard. */
final class StormKing {
  private static final Form BOLT = polygon(-2, 0, 4, 0, 2, 8, 6, 8, -3, 19, -1, 11, -5, 11);
  private static final Grid CROWN =
      Palette.of(GOLD)
          .with("rst", Material.RED)
          .with("klm", Material.TEAL)
          .part(
              """
              ..........44..........
              44.......3443.......44
              33...4....33....4...33
              23...3...2333...3...33
              223.233..2333..333.333
              2223233322333333333334
              12222233333t*333333433
              122ml22333sstt333ml333
              122lk22223rsss333lk332
              11122222222rs223333222
              .11111111222222222222.
              """);

  private StormKing() {}

  static void draw(Cel cel, Move move, int frame) {
    Cel body =
        switch (move) {
          case IDLE -> cel.at(0, key(frame, 0, -1, -1, 0));
          case WINDUP -> cel.at(-1 - frame % 2, -1);
          case ATTACK -> cel.at(key(frame, 1, 3, 2, 1), 0);
          case OPEN -> cel.at(key(frame, -1, 0, 1, 0), 2);
          case HURT -> cel.at(-3 + frame, -frame);
          case DEFEATED -> cel.at(0, 5 + frame);
        };
    weather(body, move, frame);
    cloud(body, move == Move.DEFEATED ? Material.STEEL : THUNDER, frame);
    face(body.at(3, -5), move, frame);
    switch (move) {
      case IDLE, WINDUP, ATTACK -> body.put(CROWN, -9, -26);
      case OPEN -> body.put(CROWN, -28, -20);
      case HURT -> body.put(CROWN, -31, -28 - 2 * frame);
      case DEFEATED -> body.put(CROWN, -31, 9);
    }
    hands(body, move, frame);
    move.weakSpot(body.at(3, -20), frame);
    move.stars(body.at(4, -33), frame, 12);
  }

  /** Lightning hangs under him while he is strong, and rain when he is not. */
  private static void weather(Cel body, Move move, int frame) {
    if (move.limp()) {
      for (int drop = 0; drop < 6; drop++) {
        int fall = (5 * drop + 12 * frame / move.frames) % 12;
        body.flat(Material.BLUE.light, box(6 * drop - 15, 21 + fall, 1, 3, 0));
      }
    } else {
      body.at(key(frame, -11, -11, 12, 12), 15).scaled(key(frame, 1, -1), 1).solid(GOLD, BOLT);
      if (move != Move.IDLE) {
        body.at(key(frame, 11, 8, -9, -13), 17).solid(GOLD, BOLT);
      }
    }
  }

  private static void cloud(Cel body, Material vapour, int frame) {
    body.behind(vapour, discs(-11, 17, 5, 11, 17, 5, 0, 19, 5));
    body.solid(vapour, discs(-11, -10, 7, 14, -9, 6.5, 2, -9, 10, 0, 5, 14));
    for (int puff = 0; puff < 6; puff++) {
      double swell = key(frame + puff, 0, 1, 2, 1) / 2.5;
      int x = key(puff, -17, 19, -18, 19, -10, 13);
      int y = key(puff, -1, 0, 8, 8, 13, 13);
      body.solid(vapour, disc(x, y, 5.6 + swell));
    }
    body.swell(vapour, oval(3, -4, 13, 11));
  }

  private static void face(Cel face, Move move, int frame) {
    int sway = key(frame, 0, 1, 0, -1);
    face.solid(
        SNOW,
        discs(-8, 9, 4.5, 8, 9, 4.5, -4, 14, 5, 4, 14, 5, 0, 9, 6)
            .plus(limb(4.5, 1, 0, 17, sway - 1, 22, sway - 5, 24)));
    face.flat(SNOW.dark, limb(0.5, 0.5, 4, 13, 4, 16, 2, 19).paired());
    boolean shouting = move == Move.ATTACK || move == Move.HURT;
    face.flat(Material.INK, oval(0, 10, 3.6, shouting ? 4.4 : 2));
    if (shouting) {
      face.flat(GOLD.light, oval(0, 12, 2, 1.5));
    }
    int droop = move.limp() ? 5 : 0;
    face.solid(SNOW, limb(2.5, 0.9, 2, 6, 7, 7, 11, 6 + droop / 2.0, 13, 3 + 2 * droop).paired());
    move.eyes(face.at(0, -1), 2);
    face.solid(THUNDER, oval(0, 3, 2.8, 2.6));
    face.solid(SNOW, limb(1.1, 1.7, 3, -4 - droop * 0.6, 10, -7 + droop * 0.4).paired());
  }

  private static void hands(Cel body, Move move, int frame) {
    for (int side = -1; side <= 1; side += 2) {
      int height =
          switch (move) {
            case IDLE -> 5 + side * key(frame, 0, 1, 0, -1);
            case WINDUP -> key(frame, -8, -12, -14, -15);
            case ATTACK -> side > 0 ? key(frame, -9, -1, 1, 2) : 7;
            case HURT -> -6 + 3 * frame;
            case OPEN -> 14 + frame / 2;
            case DEFEATED -> 14;
          };
      if (move == Move.DEFEATED && side < 0) {
        continue;
      }
      Cel hand = body.scaled(side, 1).at(27, height);
      hand.solid(
          move == Move.DEFEATED ? Material.STEEL : THUNDER,
          discs(0, 0, 4.8, -4, -2, 2, -1, -4, 2, 2.5, -3.5, 2, 4, -0.5, 2));
      hand.solid(GOLD, box(-4, 3, 8, 3, 1));
      if (move == Move.WINDUP || (move == Move.ATTACK && side > 0 && frame < 2)) {
        Cel charge = hand.at(1, -11);
        charge.solid(Material.MAGENTA, star(6, 4.5 + frame, 2.5 + frame / 2.0).turned(30 * frame));
        charge.flat(Material.WHITE, disc(0, 0, 1.5 + frame / 2.0));
      }
    }
  }
}
