/** A flight in 3D: the camera, the land, the bison and his effects. It only reads the rules. */
package toybench.games.bisonlaunch.view.world;
