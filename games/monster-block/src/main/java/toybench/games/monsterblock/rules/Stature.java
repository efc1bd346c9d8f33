package toybench.games.monsterblock.rules;

import toybench.engine.content.Content;

/**
 * What a monster's model and height come to in play, in metres.
 *
 * @param roomToTurn the width of the narrowest avenue in which it can turn round
 * @param avenue the width of the narrowest avenue of a numbered block
 */
public record Stature(
    double height, Footprint footprint, double clawRange, double roomToTurn, double avenue) {

  public static Stature of(MonsterSpec monster, Content content) {
    Tuning tuning = content.get(Tuning.KIND);
    return new Stature(
        monster.height(),
        Rig.footprint(monster, content),
        monster.clawRange(content),
        ContentCheck.roomToTurn(monster, content),
        ContentCheck.narrowestAvenue(tuning.city(), tuning.building()));
  }

  /** The greatest height at which it could still turn round, in whole tenths of a metre. */
  public double tallest() {
    double margins = roomToTurn - footprint.diameter();
    return Math.floor(10 * height * (avenue - margins) / footprint.diameter()) / 10;
  }
}
