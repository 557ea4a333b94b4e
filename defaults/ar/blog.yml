tool.latest:
  Articles: المقالات
tool.topics:
  Topics: الموضوعات
tool.feed:
  Follow by RSS: تابعنا عبر RSS
tool.pages:
  Pages of articles: صفحات المقالات
tool.position:
  Page {page} of {pages}: الصفحة {page} من {pages}
tool.newer:
  Newer articles: مقالات أحدث
tool.older:
  Older articles: مقالات أقدم
tool.tagTitle:
  'Insights: {tag}': 'رؤى: {tag}'
tool.tagDescription:
  What our testers and responders have written on {tag}.: ما كتبه خبراؤنا في الاختبار والاستجابة عن {tag}.
tool.laterTitle:
  '{title}, page {page}': '{title}، الصفحة {page}'
tool.laterDescription:
  Page {page}. {description}: الصفحة {page}. {description}
tool.author:
  Written by: بقلم
tool.published:
  Published: تاريخ النشر
tool.length:
  Length: مدة القراءة
tool.readingTime:
  '{minutes} min read': '{minutes} د'
tool.related:
  Related services: خدمات ذات صلة
tool.draft:
  Draft, not published: مسودة غير منشورة
