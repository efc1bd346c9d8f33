package toybench.games.bisonlaunch.rules;

import toybench.games.bisonlaunch.rules.spec.Tile;

/**
 * Something on the track.
 *
 * @param id no other in the run has it
 * @param x its middle, in metres from the ring
 * @param y its middle, in metres above the ground
 */
public record Thing(long id, Tile tile, double x, double y) {
  public boolean onGround() {
    return y < Tile.SIZE;
  }
}
