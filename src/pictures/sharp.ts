import sharp from 'sharp';

// sharp's settings are the whole process's, so they are made here alone. Import this only once it is needed.

const LOADERS = ['Png', 'Jpeg', 'Nsgif', 'Webp', 'Svg'].map((format) => `VipsForeignLoad${format}Buffer`);

sharp.block({ operation: ['VipsForeignLoad'] });
sharp.unblock({ operation: LOADERS });
sharp.cache(false);

export { sharp };
