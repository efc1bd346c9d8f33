package toybench.assets.sprites.figures;

import static toybench.assets.sprites.figures.Cel.key;
import static toybench.assets.sprites.figures.Form.box;
import static toybench.assets.sprites.figures.Form.disc;
import static toybench.assets.sprites.figures.Form.discs;
import static toybench.assets.sprites.figures.Form.limb;
import static toybench.assets.sprites.figures.Form.oval;
import static toybench.assets.sprites.figures.Form.polygon;
import static toybench.assets.sprites.figures.Form.spike;
import static toybench.assets.sprites.figures.Material.COPPER;
import static toybench.assets.sprites.figures.Material.FIRE;
import static toybench.assets.sprites.figures.Material.GOLD;
import static toybench.assets.sprites.figures.Material.IRON;
import static toybench.assets.sprites.figures.Material.STEEL;

/** The factory's boss: a furnace on piston legs, in a spiked hard hat. */
final class Foreman {
  private static final Palette FITTINGS =
      Palette.of(COPPER).with("abc", Material.BONE).with("rs", Material.RED);
  private static final Grid RIVET = FITTINGS.mark("4\n1");
  private static final Grid GAUGE =
      FITTINGS.part(
          """
          .ccc.
          cccsc
          bc#cc
          bbccc
          .bbb.
          """);

  private Foreman() {}

  static void draw(Cel cel, Move move, int frame) {
    int stilts =
        switch (move) {
          case IDLE -> key(frame, 12, 13, 12, 11);
          case WINDUP -> key(frame, 9, 7, 6, 6);
          case ATTACK -> key(frame, 17, 18, 17, 18);
          case OPEN -> key(frame, 6, 6, 5, 5);
          case HURT -> 9 + frame;
          case DEFEATED -> 1;
        };
    Cel body = cel.at(move == Move.WINDUP || move == Move.HURT ? 1 - 2 * (frame % 2) : 0, -stilts);
    chimney(body.at(-14, -30), move, frame);
    legs(cel, stilts, move == Move.DEFEATED ? 17 : 10);
    boiler(body);
    Cel face = body.at(2, -27);
    face.solid(IRON, box(-12, -4, 24, 8, 3));
    face.flat(move.limp() ? STEEL.mid : IRON.light, box(-10, -3, 20, 6, 2));
    move.eyes(face, 2);
    hat(
        body.at(0, -32)
            .turned(move == Move.DEFEATED ? 12 : move == Move.HURT ? -8 : 0)
            .at(0, move == Move.HURT ? -3 : 0));
    for (int side = -1; side <= 1; side += 2) {
      arm(body.scaled(side, 1).at(18, -22), move, frame + side + 1, stilts);
    }
    furnace(body.at(2, -11), move, frame);
    move.stars(body.at(0, -54), frame, 15);
  }

  private static void chimney(Cel stack, Move move, int frame) {
    Material smoke = move == Move.WINDUP || move == Move.ATTACK ? FIRE : STEEL;
    stack.swell(
        smoke,
        discs(
            -3 - frame / 2.0,
            -15 - frame,
            2.2 + frame * 0.4,
            -6 - frame,
            -22 - frame,
            3 - frame * 0.6));
    stack.solid(IRON, box(-6, -10, 6, 16, 0));
    stack.solid(STEEL, box(-7, -12, 8, 3, 0));
  }

  private static void legs(Cel cel, int stilts, int apart) {
    for (int x = -apart; x <= apart; x += 2 * apart) {
      cel.solid(STEEL, box(x - 2, -stilts - 2, 4, stilts, 0));
      cel.flat(STEEL.shine, box(x, -stilts - 2, 1, stilts, 0));
      cel.solid(IRON, box(x - 4, -stilts - 2, 8, Math.min(6, stilts + 1), 1));
      Form foot = polygon(-7, 0, -7, -3, -5, -5, 5, -5, 9, -2, 9, 0).at(x, 0);
      cel.solid(GOLD, foot);
      cel.flat(
          IRON.dark,
          foot.within((across, down) ->
              down > -4 && Math.floorMod((int) Math.floor(across + down), 6) < 3));
    }
  }

  private static void boiler(Cel body) {
    Form drum = box(-18, -34, 36, 34, 7);
    body.solid(COPPER, drum);
    body.flat(COPPER.outline, drum.within(box(-20, -22, 40, 1, 0)));
    body.flat(COPPER.light, drum.within(box(-12, -21, 40, 1, 0)));
    body.solid(IRON, box(-17, -3, 34, 3, 1));
    for (int y = -19; y < -4; y += 4) {
      body.put(RIVET, 15, y);
      body.put(RIVET, -10, y);
    }
    body.put(GAUGE, -16, -13);
  }

  private static void hat(Cel hat) {
    hat.solid(
        STEEL,
        spike(0.5, -6, 0, 13, 7)
            .plus(spike(7.5, -5, 10, 12, 7).plus(spike(13, -2, 30, 11, 6)).paired()));
    hat.solid(GOLD, oval(0, 0, 16, 8.5).within(box(-20, -10, 40, 10, 0)));
    hat.solid(GOLD, box(-18, -2, 39, 3, 1));
    hat.solid(Material.RED, disc(3, -5, 2.4));
  }

  private static void arm(Cel shoulder, Move move, int frame, int stilts) {
    int drop =
        switch (move) {
          case IDLE -> key(frame, 15, 14, 15, 16);
          case WINDUP -> key(frame, -10, -12);
          case ATTACK -> key(frame, 20, 22);
          case HURT -> -5 + frame;
          case OPEN, DEFEATED -> 17 + stilts;
        };
    shoulder.solid(STEEL, limb(1.8, 1.8, 0, 0, 7, drop / 3.0, 7, drop));
    shoulder.solid(IRON, disc(1, 0, 4.6));
    shoulder.flat(GOLD.light, disc(1, 0, 1.3));
    shoulder.solid(IRON, box(2, drop - 4, 11, 9, 3));
    for (int finger = 5; finger <= 9; finger += 4) {
      shoulder.flat(IRON.outline, box(finger, drop + (drop < 0 ? -4 : 1), 1, 4, 0));
    }
    shoulder.solid(GOLD, box(3, drop + (drop < 0 ? 4 : -5), 9, 2, 0));
  }

  private static void furnace(Cel door, Move move, int frame) {
    Form mouth = box(-8, -7, 16, 13, 3);
    door.solid(IRON, box(-10, -9, 20, 17, 4));
    door.flat(move == Move.DEFEATED ? IRON.outline : FIRE.dark, mouth);
    if (move == Move.DEFEATED) {
      door.flat(FIRE.dark, discs(-3, 5, 1.5 - frame / 2.0, 3, 5, 1 + frame / 2.0));
    } else {
      int roar = move == Move.IDLE ? 0 : 3;
      for (int tongue = 0; tongue < 4; tongue++) {
        double height = roar + key(frame + tongue, 9, 13, 8, 11);
        door.flat(FIRE.mid, mouth.within(spike(4 * tongue - 6, 6, 0, height, 9)));
        door.flat(FIRE.light, mouth.within(spike(4 * tongue - 6, 6, 0, height - 4, 6)));
      }
    }
    if (move.limp()) {
      Cel hinge = door.at(10, 0).turned(10 + 4 * (frame % 2));
      hinge.solid(STEEL, box(0, -8, 9, 16, 2));
      hinge.flat(IRON.outline, box(2, -5, 1.5, 10, 0).plus(box(5.5, -5, 1.5, 10, 0)));
      move.weakSpot(door, frame);
    } else {
      for (int bar = -5; bar <= 3; bar += 4) {
        door.flat(IRON.dark, box(bar, -7, 2, 13, 0));
        door.flat(IRON.light, box(bar + 1, -7, 1, 13, 0));
      }
    }
  }
}
