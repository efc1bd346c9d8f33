/**
 * Bison Launch's wrestler, his gear and what he meets, in metres. They are seen from +Z, and what
 * has a front heads toward +X.
 */
package toybench.assets.models.bisonlaunch;
