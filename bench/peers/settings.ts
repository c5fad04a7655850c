/** More connections than the drivers' default of 10, so that more commits share a flush. */
export const POOL = { connectionString: process.env.DATABASE_URL, max: 32 };

export const ADDRESS = { host: "127.0.0.1", port: 0 };
