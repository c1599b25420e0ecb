// Loaded into the bot before it starts, so that the soak can let minutes pass, or set the wall clock, in an instant.

const wall = Date.now;
const steady = performance.now.bind(performance);
let ahead = Number(process.env.SOAK_AHEAD_MS);
let passed = 0;

Date.now = () => wall() + ahead;
performance.now = () => steady() + passed;

process.on('message', ({ by, isJump }) => {
  ahead += by;
  if (!isJump) passed += by;
});
// It must not outlive a soak that is interrupted.
process.on('disconnect', () => process.exit(1));
process.channel.unref();
