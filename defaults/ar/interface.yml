header.skip:
  Skip to content: انتقل إلى المحتوى
header.navigation:
  Main: القائمة الرئيسية
header.action.label:
  Get Started: ابدأ الآن
header.hotline:
  Under attack?: تتعرض لهجوم؟
header.emergency.label:
  What to do in the first hour: ما تفعله في الساعة الأولى
header.search:
  Search: بحث
header.menu:
  Menu: القائمة
header.closeMenu:
  Close menu: إغلاق القائمة
header.submenu:
  More under {name}: المزيد ضمن {name}
footer.blurb:
  ${company}, ${headquarters}.: ${company}، ${headquarters}.
footer.mail:
  Email: البريد الإلكتروني
footer.hotline:
  Incident hotline: خط الطوارئ
footer.services:
  Services: الخدمات
footer.industries:
  Industries: القطاعات
footer.company:
  Company: الشركة
footer.tools:
  Before You Call: قبل أن تتصل
footer.copyright:
  © ${copyrightYear} ${company}. All rights reserved.: © ${copyrightYear} ${company}. جميع الحقوق محفوظة.
footer.registration.registeredIn:
  Registered in: مسجلة في
footer.registration.companyNumber:
  Company number: رقم تسجيل الشركة
footer.registration.registeredOffice:
  'Registered office:': 'المكتب المسجل:'
footer.registration.vatNumber:
  VAT number: الرقم الضريبي
newsletter.heading:
  Stay Updated: تابع المستجدات
newsletter.text:
  Occasional notes on what attackers are doing, and what stopped them.: رسائل من حين إلى آخر عن أساليب المهاجمين وما نجح في صدها.
newsletter.label:
  Email address for updates: بريدك الإلكتروني لتلقي المستجدات
newsletter.button:
  Subscribe: اشترك
newsletter.invalid:
  Please enter a valid email address: يرجى إدخال بريد إلكتروني صحيح
newsletter.sending:
  Sending…: جارٍ الإرسال…
newsletter.sent:
  Check your inbox. To subscribe, open the link that we have emailed you.: تفقّد بريدك، وافتح الرابط الذي أرسلناه إليك لإتمام الاشتراك.
newsletter.repeated:
  We have already emailed this address a link today, so we have not sent another. Look for it in your inbox and your spam folder.: أرسلنا رابطا إلى هذا العنوان اليوم، فلم نرسل رابطا آخر. ابحث عنه في بريدك الوارد وفي الرسائل غير المرغوب فيها.
newsletter.limited:
  That is too many requests for now. Please try again in an hour.: تجاوزت الطلبات الحد المسموح به. يرجى المحاولة بعد ساعة.
newsletter.failed:
  We could not send your confirmation link. Please try again.: تعذر إرسال رابط التأكيد. يرجى المحاولة مرة أخرى.
newsletter.unavailable:
  Email subscriptions are not open at the moment.: الاشتراك بالبريد الإلكتروني غير متاح حاليا.
newsletter.feed:
  Follow our RSS feed: تابعنا عبر خلاصة RSS
labels.breadcrumbs:
  Breadcrumb: مسار التنقل
labels.explore:
  Explore: التفاصيل
labels.capabilities:
  Capabilities: القدرات
labels.deliverables:
  Deliverables: المخرجات
labels.subServices:
  Within this service: ضمن هذه الخدمة
labels.frameworkServices:
  What we do: ما نقدمه
labels.frameworkIndustries:
  Who needs it: الجهات المعنية
labels.impact:
  'Impact:': 'الأثر:'
labels.Critical:
  Critical: حرج
labels.High:
  High: مرتفع
labels.Medium:
  Medium: متوسط
labels.sample:
  Sample: مثال توضيحي
labels.rating:
  '{stars} out of 5 stars': '{stars} من 5 نجوم'
labels.contents:
  Contents: المحتويات
labels.updated:
  Last updated: 'آخر تحديث:'
labels.offices:
  Our offices: مكاتبنا
labels.map:
  View on a map: اعرضه على الخريطة
labels.seeAll:
  Go to {list}: انتقل إلى صفحة {list}
labels.table:
  Table: جدول
labels.printReport:
  Print or Save as PDF: اطبع أو احفظ بصيغة PDF
legalTranslation.notice:
  This is a translation. Where it differs from the English text, the English text governs.: هذه ترجمة للنص الإنجليزي. وعند أي اختلاف بين النصين، يُعتد بالنص الإنجليزي.
legalTranslation.original:
  Read the English text: اقرأ النص الإنجليزي
inEnglish.card:
  Read in English: اقرأ بالإنجليزية
inEnglish.list:
  More in English: المزيد بالإنجليزية
closing.heading:
  Tell us what you need to protect.: أخبرنا بما تريد حمايته.
