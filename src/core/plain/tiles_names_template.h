/* Adds the kernel's suffix to every name in tiles_template.h, so that the template reads as plain C
 * and yet several kernels fit in one translation unit. The template includes this twice: first to
 * define the names, and last to undefine them. */
#ifndef TILE_NAMES_DEFINED
#define TILE_NAMES_DEFINED

/* What the template uses. */
#define Cells SUFFIXED(Cells)
#define Patch SUFFIXED(Patch)
#define BlockGround SUFFIXED(BlockGround)
#define block_ground SUFFIXED(block_ground)
#define all_if SUFFIXED(all_if)
#define has_any SUFFIXED(has_any)
#define block_population SUFFIXED(block_population)
#define block_holds SUFFIXED(block_holds)
#define block_write SUFFIXED(block_write)
#define block_stepped SUFFIXED(block_stepped)
#define block_crossing SUFFIXED(block_crossing)
#define block_cols SUFFIXED(block_cols)
#define block_rows SUFFIXED(block_rows)
#define patches SUFFIXED(patches)

/* What it defines. */
#define Batch SUFFIXED(Batch)
#define only_cell SUFFIXED(only_cell)
#define first_position SUFFIXED(first_position)
#define broadcast_rank SUFFIXED(broadcast_rank)
#define ranked_below SUFFIXED(ranked_below)
#define ranked_cells SUFFIXED(ranked_cells)
#define improvable_cells SUFFIXED(improvable_cells)
#define open_cells SUFFIXED(open_cells)
#define set_rank SUFFIXED(set_rank)
#define add_to_queue SUFFIXED(add_to_queue)
#define append_patch SUFFIXED(append_patch)
#define cross_edge SUFFIXED(cross_edge)
#define step_toward SUFFIXED(step_toward)
#define cells_ahead SUFFIXED(cells_ahead)
#define cells_around SUFFIXED(cells_around)
#define leaves_in_level SUFFIXED(leaves_in_level)
#define visit_in_zones SUFFIXED(visit_in_zones)
#define visit_block SUFFIXED(visit_block)
#define meet_other_front SUFFIXED(meet_other_front)
#define note_levels SUFFIXED(note_levels)
#define begin_batch SUFFIXED(begin_batch)
#define start_layer SUFFIXED(start_layer)
#define visit_queued SUFFIXED(visit_queued)
#define run_batch_with SUFFIXED(run_batch_with)

#else
#undef TILE_NAMES_DEFINED

#undef Cells
#undef Patch
#undef BlockGround
#undef block_ground
#undef all_if
#undef has_any
#undef block_population
#undef block_holds
#undef block_write
#undef block_stepped
#undef block_crossing
#undef block_cols
#undef block_rows
#undef patches
#undef Batch
#undef only_cell
#undef first_position
#undef broadcast_rank
#undef ranked_below
#undef ranked_cells
#undef improvable_cells
#undef open_cells
#undef set_rank
#undef add_to_queue
#undef append_patch
#undef cross_edge
#undef step_toward
#undef cells_ahead
#undef cells_around
#undef leaves_in_level
#undef visit_in_zones
#undef visit_block
#undef meet_other_front
#undef note_levels
#undef begin_batch
#undef start_layer
#undef visit_queued
#undef run_batch_with

#endif
