/** Mouse House's racers. Its furniture is made at run time, since a piece can be any size. */
package toybench.assets.models.mousehouse;
