const OPENALEX = 'https://api.openalex.org';

/** The page asks OpenAlex's own address, and the stand-in answers in its place. */
export async function answerFrom(standIn, page, allowedOrigins) {
  allowedOrigins.push(OPENALEX);
  await page.context().route(`${OPENALEX}/**`, async (route) => {
    const url = route.request().url().replace(OPENALEX, standIn.url);
    const response = await route.fetch({ url }).catch(() => null);
    await (response ? route.fulfill({ response }) : route.abort()).catch(() => {});
  });
}
