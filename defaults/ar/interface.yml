header:
  skip: انتقل إلى المحتوى
  navigation: القائمة الرئيسية
  action:
    label: ابدأ الآن
  hotline: تتعرض لهجوم؟
  emergency:
    label: ما تفعله في الساعة الأولى
  search: بحث
  menu: القائمة
  closeMenu: إغلاق القائمة
footer:
  blurb: ${company}، ${headquarters}.
  mail: البريد الإلكتروني
  hotline: خط الطوارئ
  services: الخدمات
  industries: القطاعات
  company: الشركة
  tools: قبل أن تتصل
  copyright: © ${copyrightYear} ${company}. جميع الحقوق محفوظة.
  registration:
    registeredIn: مسجلة في
    companyNumber: رقم تسجيل الشركة
    registeredOffice: 'المكتب المسجل:'
    vatNumber: الرقم الضريبي
newsletter:
  heading: تابع المستجدات
  text: رسائل من حين إلى آخر عن أساليب المهاجمين وما نجح في صدها.
  label: بريدك الإلكتروني لتلقي المستجدات
  button: اشترك
  invalid: يرجى إدخال بريد إلكتروني صحيح
  sending: جارٍ الإرسال…
  sent: تفقّد بريدك، وافتح الرابط الذي أرسلناه إليك لإتمام الاشتراك.
  repeated: أرسلنا رابطا إلى هذا العنوان اليوم، فلم نرسل رابطا آخر. ابحث عنه في بريدك الوارد وفي الرسائل غير المرغوب فيها.
  limited: تجاوزت الطلبات الحد المسموح به. يرجى المحاولة بعد ساعة.
  failed: تعذر إرسال رابط التأكيد. يرجى المحاولة مرة أخرى.
  unavailable: الاشتراك بالبريد الإلكتروني غير متاح حاليا.
  feed: تابعنا عبر خلاصة RSS
labels:
  breadcrumbs: مسار التنقل
  explore: التفاصيل
  capabilities: القدرات
  deliverables: المخرجات
  frameworkServices: ما نقدمه
  frameworkIndustries: الجهات المعنية
  impact: 'الأثر:'
  Critical: حرج
  High: مرتفع
  Medium: متوسط
  sample: مثال توضيحي
  rating: '{stars} من 5 نجوم'
  contents: المحتويات
  updated: 'آخر تحديث:'
  offices: مكاتبنا
  map: اعرضه على الخريطة
  seeAll: انتقل إلى صفحة {list}
  table: جدول
  printReport: اطبع أو احفظ بصيغة PDF
legalTranslation:
  notice: هذه ترجمة للنص الإنجليزي. وعند أي اختلاف بين النصين، يُعتد بالنص الإنجليزي.
  original: اقرأ النص الإنجليزي
inEnglish:
  card: اقرأ بالإنجليزية
  list: المزيد بالإنجليزية
closing:
  heading: أخبرنا بما تريد حمايته.
