/** The column names in a comma-separated list. */
export const names = (list: string): string[] => list.trim().split(/\s*,\s*/);

/** Columns with these names often hold a translation, so a column named in English is preferred. */
export const TRANSLATED_ABSTRACT =
  names(`英文摘要, 摘要, 抄録, 要旨, 초록, Аннотация, Краткое описание,
  resumen, resumo, résumé, Zusammenfassung, riassunto, samenvatting`);

/**
 * Headers as databases write them when their pages are in Chinese, Japanese, Korean, Russian, Spanish,
 * Portuguese, French, German, Italian or Dutch.
 */
export const TRANSLATED = {
  title: names(`文献标题, 标题, 题名, 篇名, 文獻標題, 標題, タイトル, 文献タイトル, 논문명, 제목,
    Название документа, Название, Заголовок, título, titre, Titel, titolo`),
  journal:
    names(`来源出版物名称, 期刊, 期刊名称, 刊名, 文献来源, 來源出版物名稱, 來源出版物, 出版物名, 雑誌名,
    학술지명, 저널명, Название источника, Журнал, título de la fuente, título da fonte, revista,
    periódico, titre de la source, revue, Quellentitel, Zeitschrift, rivista, tijdschrift`),
  authors: names('作者, 著者, 著者名, 저자, Авторы, autores, auteurs, Autoren, autori'),
  country: names('国家, 國家, 国, 국가, Страна, país, pays, paese'),
  affiliation: names(`归属机构, 作者单位, 機構, 著者所属機関, 所属機関, Организации, afiliaciones,
    afiliações`),
  year: names(`Jahr, Erscheinungsjahr, année, année de publication, año, año de publicación, ano,
    ano de publicação, anno, jaar, 年份, 年, 出版年, 出版年份, 发表年份, 発行年, 발행연도, 발행년도, 연도, Год,
    Год публикации`),
  month: names('Monat, mois, mes, mês, mese, maand, 月份, 月, 월, Месяц'),
  type: names(`文献类型, 文獻類型, 文献タイプ, Тип документа, tipo de documento, type de document,
    Dokumenttyp`),
};
