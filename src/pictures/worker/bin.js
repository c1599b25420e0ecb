const { port1: bin } = new MessageChannel();
bin.close();

/** Frees an array's memory at once, by sending it to a closed port. The collector would let 60 MB of them pile up. */
export const discard = ({ buffer }) => bin.postMessage(null, [buffer]);
